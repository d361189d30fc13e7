"""A map service on loopback, whose answers a test sets."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class MapServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked = []
        self.agents = []
        self.status = 200
        self.reply_headers = {}
        self.answer = lambda params: {"elements": []}
        self.open = threading.Event()
        """Cleared, the server hangs."""
        self.open.set()

    def has(self, *elements):
        self.answer = lambda params: {"version": 0.6, "elements": list(elements)}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.respond(urlsplit(self.path).query)

    def do_POST(self):
        self.respond(self.rfile.read(int(self.headers["Content-Length"])).decode())

    def respond(self, encoded):
        server, params = self.server, dict(parse_qsl(encoded))
        server.asked.append(params)
        server.agents.append(self.headers["User-Agent"])
        server.open.wait()
        answer = server.answer(params)
        body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        with suppress(ConnectionError):
            self.send_response(server.status)
            for name, value in {"Content-Length": len(body), **server.reply_headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def map_server():
    with MapServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.open.set()
            server.shutdown()


def node(point, name, **tags):
    number = abs(round(point.lat * 1e6) * 31 + round(point.lon * 1e6))
    return {"type": "node", "id": number, "lat": point.lat, "lon": point.lon, "tags": {"name": name, **tags}}
