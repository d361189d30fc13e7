"""An OpenAI-compatible chat endpoint on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG, DRIP, HANG_UP = "hang", "drip", "hang up"


@dataclass
class Reply:
    status: int
    body: object


def says(content, finish_reason="stop", **more):
    """A completion. Content that is not text is sent as JSON."""
    if not isinstance(content, str | None):
        content = json.dumps(content, ensure_ascii=False)
    message = {"role": "assistant", "content": content, **more}
    return Reply(200, {"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]})


def fails(status, message="no"):
    return Reply(status, {"error": {"message": message}})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.endpoint
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        endpoint.requests.append(request)
        endpoint.headers.append({name.lower(): value for name, value in self.headers.items()})
        reply = endpoint.replies.pop(0) if len(endpoint.replies) > 1 else endpoint.replies[0]
        with suppress(ConnectionError):
            self._send(reply(request) if callable(reply) else reply, endpoint.closing)

    def _send(self, reply, closing):
        if reply == HANG:
            closing.wait()
        elif reply == DRIP:
            self._begin(200)
            while not closing.wait(0.02):
                self.wfile.write(b" ")
        elif reply != HANG_UP:
            self._begin(reply.status)
            self.wfile.write(reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode())

    def _begin(self, status):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()

    def log_message(self, *_):
        """Stay quiet."""


class Endpoint:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/v1"
        self.requests, self.headers = [], []
        self.replies = [fails(500)]
        self.closing = threading.Event()

    def answer(self, *replies):
        """Each in turn, and the last one from then on. A function is given the request."""
        self.replies = list(replies)

    @property
    def heard(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def settings(self, **changes):
        return {"llm_model": "stand-in", "llm_base_url": self.url, "llm_when": "always"} | changes


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.endpoint = Endpoint(server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.endpoint
        finally:
            server.endpoint.closing.set()
            server.shutdown()
