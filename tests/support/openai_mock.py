"""A loopback server that speaks OpenAI's embeddings API, or gives whatever reply it is told to."""

import json
import random
import threading
from collections import deque
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    """`body` is sent as JSON unless it is bytes. `fault` is "silence", "hang up" or "cut short"."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    fault: str | None = None


@dataclass
class Request:
    path: str
    headers: Message
    body: object


def error(status, message="scripted failure", headers=None):
    return Reply({"error": {"message": message}}, status, headers or {})


def completion(content):
    """A reply to `chat/completions`."""
    return Reply({"choices": [{"index": 0, "message": {"role": "assistant", "content": content}}]})


class OpenAIMock:
    """Use in `with`. Replies queued by `script` go first, to any path; `requests` lists all.

    It refuses more than `max_batch` texts, a text of over `max_chars` characters, and the text
    `forbidden`. If it `shortens`, it obeys the field `dimensions`, and otherwise ignores it.
    """

    def __init__(self, dimension=8, *, max_batch=2048, max_chars=10**6, shortens=False):
        self.dimension = dimension
        self.max_batch, self.max_chars, self.shortens = max_batch, max_chars, shortens
        self.forbidden = None
        self.requests = []
        self._script = deque()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/v1"

    def script(self, *replies):
        self._script.extend(replies)

    def vector(self, text):
        """The embedding served for a text: arbitrary, and always the same."""
        numbers = random.Random(text)
        return [numbers.gauss(0, 1) for _ in range(self.dimension)]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        self.requests.append(request)
        if self._script:
            return self._script.popleft()
        if request.path != "/v1/embeddings":
            return error(404, f"no route for {request.path}")
        texts = request.body["input"]
        if len(texts) > self.max_batch:
            return error(400, f"batch size should not be larger than {self.max_batch}")
        if max(map(len, texts)) > self.max_chars:
            return error(400, "the input exceeds the model's maximum context length")
        if self.forbidden in texts:
            return error(400, "the input is not allowed")
        size = request.body.get("dimensions") if self.shortens else None
        data = [{"index": n, "embedding": self.vector(text)[:size]} for n, text in enumerate(texts)]
        return Reply({"object": "list", "model": request.body["model"], "data": data})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server.mock
        sent = self.rfile.read(int(self.headers["Content-Length"] or 0))
        reply = mock._answer(Request(self.path, self.headers, json.loads(sent or "null")))
        if reply.fault == "silence":
            mock._closing.wait(60)
        if reply.fault in {"silence", "hang up"}:
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        length = len(body) + (reply.fault == "cut short")
        self.send_response(reply.status)
        headers = {"Content-Type": "application/json", "Content-Length": length, **reply.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_GET = do_HEAD = do_POST

    def log_message(self, *_):
        pass
