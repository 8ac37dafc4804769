"""Our scripts in a page: the virtual clock in its own world, and the reader in an isolated one."""

import json
import secrets
from datetime import datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

from verifier.errors import UnclearFault

SCRIPTS = Path(__file__).with_name("scripts")
RUNTIME = (SCRIPTS / "runtime.js").read_text(encoding="utf-8")
READER = "\n".join(
    (SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
    for name in ("aliases", "veil", "layout", "settle", "controls", "records", "snapshot", "actions")
)
NAME = "webgrader"
GONE = ("context", "navigated", "Promise was collected")


class DocumentGone(Exception):
    """The page navigated while a call was under way."""


class World:
    def __init__(self, page: Page, now: datetime, seed: int) -> None:
        self.cdp = page.context.new_cdp_session(page)
        self._context: int | None = None
        self.cdp.send("Page.enable")
        self.cdp.on("Page.frameNavigated", self._forget)
        self._frame = self.cdp.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        channel = secrets.token_hex(8)
        arguments = json.dumps({"channel": channel, "epochMs": round(now.timestamp() * 1000), "seed": seed % 2**31})
        self.add_script(f"if (window === top) (() => {{ {RUNTIME}\ninstallRuntime({arguments}); }})()", isolated=False)
        self.add_script(f"if (window === top) (() => {{ const CHANNEL = '{channel}';\n{READER} }})()")

    def add_script(self, source: str, isolated: bool = True) -> str:
        """Runs `source` at the start of every later document."""
        parameters = {"source": source, "worldName": NAME} if isolated else {"source": source}
        return str(self.cdp.send("Page.addScriptToEvaluateOnNewDocument", parameters)["identifier"])

    def remove_script(self, identifier: str) -> None:
        self.cdp.send("Page.removeScriptToEvaluateOnNewDocument", {"identifier": identifier})

    def call(self, function: str, **arguments: Any) -> Any:
        return self.evaluate(f"grader.{function}({json.dumps(arguments)})")

    def evaluate(self, expression: str) -> Any:
        try:
            if self._context is None:
                world = self.cdp.send("Page.createIsolatedWorld", {"frameId": self._frame, "worldName": NAME})
                self._context = world["executionContextId"]
            reply = self.cdp.send(
                "Runtime.evaluate",
                {"expression": expression, "contextId": self._context, "awaitPromise": True, "returnByValue": True},
            )
        except PlaywrightError as error:
            if "has been closed" in error.message or not any(sign in error.message for sign in GONE):
                raise
            self._context = None
            raise DocumentGone from None
        if failure := reply.get("exceptionDetails"):
            cause = failure.get("exception", {}).get("description", "")[:300]
            raise UnclearFault(f"our script failed on the page: {cause}", "page_unreadable")
        return reply["result"].get("value")

    def _forget(self, event: dict[str, Any]) -> None:
        if event["frame"]["id"] == self._frame:
            self._context = None
