"""A Bot API on loopback that keeps the real one's rules: offsets, markup, lengths and button sizes."""

import email
import email.policy
import itertools
import json
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit
from xml.etree import ElementTree

TOKEN = "4242:stand-in_Secret"
ME = {"id": 4242, "is_bot": True, "first_name": "Kept", "username": "kept_test_bot"}
PATIENCE_SECONDS = 40


class Fault(Exception):
    """An error reply. With status 0 the connection is closed with no reply at all."""

    def __init__(self, status, description="", **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description, "parameters": parameters}


class Page(Fault):
    """An error page from a relay on the way to Telegram."""

    def __init__(self, status, html):
        self.status, self.body = status, html


@dataclass
class Sent:
    method: str
    chat: int
    message_id: int
    text: str
    spoilers: list
    buttons: dict
    params: dict
    at: float

    @property
    def is_reminder(self):
        return self.method == "sendMessage" and any("稍后" in label for label in self.buttons)


class BotApi:
    """Use it as a context manager. `faults[method]` holds what the next calls get in place of an answer."""

    def __init__(self):
        self.sent, self.calls, self.unconfirmed, self.files = [], [], [], {}
        self.faults = defaultdict(deque)
        self.blocked = set()
        self._numbers = itertools.count(100)
        self._news = threading.Condition()
        self._open = True
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        with self._news:
            self._open = False
            self._news.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def message(self, user, *, chat=None, **content):
        return {
            "message_id": next(self._numbers),
            "date": int(time.time()),
            "from": {"id": user, "is_bot": False, "first_name": f"用户{user}"},
            "chat": chat or {"id": user, "type": "private"},
            **content,
        }

    def update(self, **content):
        with self._news:
            self.unconfirmed.append({"update_id": next(self._numbers), **content})
            self._news.notify_all()

    def post(self, user, text=None, **content):
        """A user sends a message."""
        message = self.message(user, **({"text": text} if text else {}), **content)
        self.update(message=message)
        return message

    def ask(self, user, text=None, **content):
        """A user sends a message, and waits for the first reply."""
        before = len(self.to(user))
        self.post(user, text, **content)
        return self.until(lambda: [sent for sent in self.to(user)[before:] if not sent.is_reminder])[0]

    def press(self, sent, word):
        holder = self.message(sent.chat, message_id=sent.message_id)
        [data] = [data for label, data in sent.buttons.items() if word in label]
        query = {"id": f"q{next(self._numbers)}", "from": holder["from"], "chat_instance": "c"}
        self.update(callback_query={**query, "message": holder, "data": data})
        return query["id"]

    def to(self, chat):
        return [sent for sent in self.sent if sent.chat == chat]

    def saw(self, chat, words):
        """Wait for a message that holds the words."""
        return self.until(lambda: [sent for sent in self.to(chat) if words in sent.text])[0]

    def reminders(self, words=""):
        return [sent for sent in self.sent if sent.is_reminder and words in sent.text]

    def called(self, method):
        return [params for name, params in self.calls if name == method]

    def until(self, condition, seconds=PATIENCE_SECONDS):
        with self._news:
            found = self._news.wait_for(condition, seconds)
        assert found, f"still waiting; the last messages were {[sent.text for sent in self.sent[-5:]]}"
        return found

    def respond(self, path, params):
        if path.startswith(f"/file/bot{TOKEN}/"):
            return self.files[path.rpartition("/")[2]]
        root, _, method = path.rpartition("/")
        if root != f"/bot{TOKEN}":
            raise Fault(401, "Unauthorized")
        with self._news:
            self.calls.append((method, params))
            try:
                if self.faults[method]:
                    raise self.faults[method].popleft()
                return json.dumps({"ok": True, "result": self._result(method, params)}).encode()
            finally:
                self._news.notify_all()

    def _result(self, method, params):
        match method:
            case "getMe":
                return ME
            case "getUpdates":
                offset = int(params.get("offset", 0))
                self.unconfirmed = [update for update in self.unconfirmed if update["update_id"] >= offset]
                self._news.notify_all()
                self._news.wait_for(lambda: self.unconfirmed or not self._open, int(params.get("timeout", 0)))
                return self.unconfirmed[:100]
            case "getFile" if params["file_id"] not in self.files:
                raise Fault(400, "Bad Request: invalid file_id")
            case "getFile":
                return {"file_id": params["file_id"], "file_unique_id": "u", "file_path": params["file_id"]}
            case "sendMessage" | "editMessageText":
                return self._accept(method, params, params["text"], range(1, 4097))
            case "sendPhoto" | "sendDocument" | "sendLocation":
                return self._accept(method, params, params.get("caption", ""), range(1025))
        return True

    def _accept(self, method, params, source, allowed_length):
        chat = int(params["chat_id"])
        if chat in self.blocked:
            raise Fault(403, "Forbidden: bot was blocked by the user")
        text, spoilers = _parse(source) if params.get("parse_mode") == "HTML" else (source, [])
        if len(text.strip().encode("utf-16-le")) // 2 not in allowed_length:
            raise Fault(400, "Bad Request: message is empty or too long")
        rows = json.loads(params.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {button["text"]: button["callback_data"] for row in rows for button in row}
        if any(len(data.encode()) > 64 for data in buttons.values()):
            raise Fault(400, "Bad Request: BUTTON_DATA_INVALID")
        number = int(params.get("message_id") or next(self._numbers))
        self.sent.append(Sent(method, chat, number, text, spoilers, buttons, params, time.time()))
        return self.message(chat, message_id=number, text=text) | {"from": ME}


def _parse(source):
    try:
        root = ElementTree.fromstring(f"<root>{source}</root>")
    except ElementTree.ParseError:
        raise Fault(400, "Bad Request: can't parse entities") from None
    if any(element.tag != "tg-spoiler" for element in root):
        raise Fault(400, "Bad Request: can't parse entities: unsupported start tag")
    return "".join(root.itertext()), [element.text for element in root]


def _form(content_type, body):
    if not content_type.startswith("multipart/"):
        return dict(parse_qsl(body.decode()))
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    form = {}
    for part in email.message_from_bytes(head + body, policy=email.policy.HTTP).iter_parts():
        content, name = part.get_payload(decode=True), part.get_filename()
        form[part.get_param("name", header="content-disposition")] = (
            (name, content) if name else content.decode()
        )
    return form


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        # A request through a proxy names the whole address, so this server can play the proxy too.
        path = unquote(urlsplit(self.path).path)
        try:
            status, reply = (
                200,
                self.server.api.respond(path, _form(self.headers["Content-Type"] or "", body)),
            )
        except Fault as fault:
            status, reply = (
                fault.status,
                (fault.body if isinstance(fault, Page) else json.dumps(fault.body)).encode(),
            )
        if not status:
            self.close_connection = True
            return
        self.send_response(status)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        """Stay quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *_):
        """A bot that is stopped leaves its connections broken."""
