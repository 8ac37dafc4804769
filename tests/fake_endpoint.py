"""An OpenAI-compatible endpoint on loopback, with scripted replies.

    with FakeEndpoint([Status(429), {"verdict": "PASS"}]) as endpoint:     # or FakeEndpoint(lambda request: ...)
        settings = Settings(mode="hybrid", home=tmp_path, models=endpoint.models())

A reply is a dict (sent as JSON), a string, or one of the classes below. A script's last reply repeats.
"""

import json
import select
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from verifier.llm.settings import Endpoint, ModelSettings

TOKENS = 100


@dataclass
class Status:
    """An HTTP answer given as it is."""

    code: int
    body: str = '{"error": {"message": "scripted failure"}}'
    headers: dict = field(default_factory=dict)


@dataclass
class Finish:
    """A reply that ends for another reason than 'stop'; 'length' means cut off."""

    reason: str
    text: str = ""


class Stall:
    """No answer, until the caller hangs up."""


@dataclass
class Request:
    body: dict
    headers: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        content = self.body["messages"][1]["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def is_repair(self):
        return len(self.body["messages"]) > 2

    @property
    def budget(self):
        return self.body.get("max_completion_tokens", self.body.get("max_tokens"))

    @property
    def images(self):
        content = self.body["messages"][1]["content"]
        return [] if isinstance(content, str) else [part["image_url"]["url"] for part in content[1:]]


class FakeEndpoint:
    def __init__(self, replies):
        self.requests = []
        self.stalled = threading.Event()
        self.hung_up = threading.Event()
        self._replies = replies
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def models(self, cache=None, vision=False, **endpoint):
        """Settings that send every text role here (and appearance too, with `vision`), with no wait to retry."""
        default = Endpoint(**{"api_base": self.url, "model": "fake", "backoff_seconds": 0, **endpoint})
        appearance = Endpoint(model="fake-vision") if vision else Endpoint()
        return ModelSettings(default=default, appearance=appearance, cache=cache)

    def _reply_to(self, request):
        with self._lock:
            index = len(self.requests)
            self.requests.append(request)
        if callable(self._replies):
            return self._replies(request)
        return self._replies[min(index, len(self._replies) - 1)]


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.endpoint
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = endpoint._reply_to(Request(body, {name.lower(): value for name, value in self.headers.items()}))
        if isinstance(reply, Stall):
            endpoint.stalled.set()
            if select.select([self.connection], [], [], 120)[0]:
                endpoint.hung_up.set()
            return
        answer = reply if isinstance(reply, Status) else Status(200, _completion(reply))
        data = answer.body.encode()
        self.send_response(answer.code)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _completion(reply):
    if not isinstance(reply, Finish):
        reply = Finish("stop", reply if isinstance(reply, str) else json.dumps(reply))
    choice = {"index": 0, "finish_reason": reply.reason, "message": {"role": "assistant", "content": reply.text}}
    return json.dumps({"object": "chat.completion", "choices": [choice], "usage": {"total_tokens": TOKENS}})
