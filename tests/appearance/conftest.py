import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from verifier.appearance import capture_view


class Tab:
    def __init__(self, page):
        self.page = page
        self._cdp = page.context.new_cdp_session(page)

    def evaluate(self, expression):
        frame = self._cdp.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        world = self._cdp.send("Page.createIsolatedWorld", {"frameId": frame})["executionContextId"]
        reply = self._cdp.send(
            "Runtime.evaluate", {"expression": expression, "contextId": world, "returnByValue": True}
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"]["value"]

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self.page.screenshot(type="jpeg", quality=70)


# Playwright allows one instance to a thread, so this one must not outlive its module.
@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield Tab(browser.new_page(viewport={"width": 1280, "height": 900}, offline=True))
        browser.close()


@pytest.fixture(scope="module")
def capture(tab):
    def capture(html, phone=True):
        tab.page.set_content(html)
        return capture_view(tab, phone)

    return capture


@pytest.fixture(scope="session")
def library():
    """A tidy page with no defects."""
    return Path(__file__).with_name("library.html").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def sparse():
    """A clean page with next to nothing on it."""
    return """<!doctype html><body style="font: 16px sans-serif; margin: 40px"><h1>Tool Library</h1>
    <p>Welcome.</p><button style="border: 0; padding: 10px; background: #0f766e; color: #fff">Start</button>"""
