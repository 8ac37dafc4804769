"""The browser in each sandbox, with the real toolchain's server."""

import threading

import pytest
from playwright.sync_api import Error

from verifier.browser.chromium import ORIGIN, Chromium
from verifier.build import Toolchain
from verifier.settings import Settings


@pytest.fixture(scope="module")
def chromium(back_end, sandbox):
    if back_end.cgroup == "off":
        pytest.skip("test_chromium_limits.py covers what differs")
    settings = Settings(sandbox=back_end)
    with Chromium(settings, sandbox, Toolchain.open(settings)) as running:
        yield running


@pytest.fixture
def visit(chromium, tmp_path_factory):
    def open_page(html, **files):
        site = tmp_path_factory.mktemp("site")
        for name, text in {"index.html": html, **files}.items():
            (site / name).write_text(text, encoding="utf-8")
        chromium.serve(site)
        page = chromium.browser.new_context().new_page()
        page.set_default_timeout(120_000)
        page.goto(ORIGIN)
        return page

    yield open_page
    for context in chromium.browser.contexts:
        context.close()


def test_each_site_replaces_the_last(visit):
    assert visit("<h1>first</h1>", old="kept?").inner_text("h1") == "first"
    page = visit("<h1>second</h1>")
    assert page.inner_text("h1") == "second"
    assert page.evaluate("fetch('/old').then(reply => reply.status)") == 404


def test_a_page_is_on_a_secure_desktop_with_webgl_and_stand_ins(visit):
    page = visit('<img src="https://images.example/photo.jpg">')
    assert page.evaluate(
        """({secure: isSecureContext, driven: navigator.webdriver, hover: matchMedia('(hover: hover)').matches,
        webgl: !!document.createElement('canvas').getContext('webgl2'), image: document.images[0].naturalWidth > 0})"""
    ) == {"secure": True, "driven": False, "hover": True, "webgl": True, "image": True}


def test_downloads_can_be_read_on_the_host(visit):
    page = visit('<a download="a.csv" href="data:text/csv,one,two">Export</a>')
    with page.expect_download() as download:
        page.click("a")
    assert download.value.path().read_text() == "one,two"


def test_pages_get_the_pinned_fonts(chromium, visit):
    if chromium.fonts.missing:
        pytest.skip(chromium.fonts.remedy)
    samples = {
        ("Inter, sans-serif", "a"): "Liberation Sans",
        ("system-ui", "a"): "Liberation Sans",
        ("Georgia, serif", "a"): "Liberation Serif",
        ("Menlo, monospace", "a"): "Liberation Mono",
        ("'DejaVu Serif', sans-serif", "a"): "Liberation Sans",
        ("sans-serif", "😀"): "Noto Color Emoji",
        ("sans-serif", "字"): "Noto Sans CJK SC",
    }
    page = visit("".join(f'<p style="font-family: {family}">{text}</p>' for family, text in samples))
    cdp = page.context.new_cdp_session(page)
    cdp.send("DOM.enable")
    cdp.send("CSS.enable")
    root = cdp.send("DOM.getDocument")["root"]["nodeId"]
    nodes = cdp.send("DOM.querySelectorAll", {"nodeId": root, "selector": "p"})["nodeIds"]
    used = [cdp.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"][0]["familyName"] for node in nodes]
    assert used == list(samples.values())


def test_a_page_does_not_reach_the_hosts_loopback(visit, listener):
    page = visit("<p>page</p>")
    for host in ("127.0.0.1", "localhost"):
        address = f"{host}:{listener.getsockname()[1]}"
        page.evaluate("url => fetch(url, {mode: 'no-cors'}).catch(() => {})", f"http://{address}/")
        page.evaluate("url => new Promise(done => { new WebSocket(url).onclose = () => done() })", f"ws://{address}/")
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_the_browser_itself_sees_no_host_file(confined, visit, host_file):
    with pytest.raises(Error, match="ERR_FILE_NOT_FOUND"):
        visit("<p>page</p>").goto(host_file.as_uri())


def test_a_link_in_a_site_is_not_served(chromium, visit, host_file, tmp_path):
    page = visit("<p>page</p>")
    site = tmp_path / "site"
    site.mkdir()
    (site / "link.txt").symlink_to(host_file)
    chromium.serve(site)
    assert page.evaluate("fetch('/link.txt').then(reply => reply.status)") == 404


def test_a_hung_page_is_metered_and_killed_and_the_browser_restarts(chromium, visit, eventually):
    page = visit("<h1>page</h1>")
    before = chromium.cpu_seconds()

    def kill_when_over_budget():
        eventually(lambda: chromium.cpu_seconds() > before + 0.3)
        chromium.kill()

    threading.Thread(target=kill_when_over_budget).start()
    with pytest.raises(Error):
        page.evaluate("for (;;);")
    assert chromium.exceeded() is None
    chromium.restart()
    assert chromium.cpu_seconds() > before + 0.3
    page = chromium.browser.new_page()
    page.goto(ORIGIN)
    assert page.inner_text("h1") == "page"
