"""Finding the browser, and what happens when it or its owner ends."""

import os
import tempfile
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import Error

from verifier.browser.chromium import Chromium, find_chromium, install_chromium
from verifier.build import Toolchain
from verifier.errors import Unavailable
from verifier.sandbox import open_sandbox
from verifier.settings import Settings


def test_a_page_that_hoards_memory_ends_the_browser(back_end, confined):
    settings = Settings(sandbox=back_end.model_copy(update={"browser_memory_mb": 300}))
    hoard = "window.held = Array.from({length: 60}, () => new Uint8Array(1e7).fill(1)); new Promise(() => {})"
    with Chromium(settings, confined, Toolchain.open(settings)) as chromium:
        page = chromium.browser.new_page()
        with pytest.raises(Error):
            page.evaluate(hoard)
        assert chromium.exceeded() == "memory"
        chromium.restart()
        assert chromium.exceeded() is None


def test_the_browser_has_no_host_environment_and_ends_with_its_owner(back_end, owner, processes_with, eventually):
    if back_end.cgroup == "off":
        pytest.skip("no different from bubblewrap with a cgroup")
    script = """
from verifier.browser.chromium import Chromium
from verifier.build import Toolchain
from verifier.settings import Settings
everything = Settings(sandbox=settings)
chromium = Chromium(everything, open_sandbox(settings), Toolchain.open(everything)).__enter__()
print(chromium.version, flush=True)"""
    with tempfile.TemporaryDirectory() as scratch:
        with owner(script, env={**os.environ, "TMPDIR": scratch, "HOST_ONLY": "1"}):
            (server,) = (p for p in map(psutil.Process, processes_with(scratch)) if p.cmdline()[1].endswith("main.cjs"))
            # The server and the browser are started by one shell, and Chromium overwrites its own copy.
            assert "FONTCONFIG_FILE" in server.environ()
            assert "HOST_ONLY" not in server.environ()
        assert eventually(lambda: not processes_with(scratch))
        assert eventually(lambda: not list(Path(scratch).glob("webgrader-*/site")))


def test_a_browser_that_cannot_start_is_our_failure(tmp_path):
    broken = install(tmp_path / "chrome", "#!/bin/sh\necho 'libnss3.so is missing' >&2; exit 127")
    settings = Settings(chromium=broken)
    chromium = Chromium(settings, open_sandbox(settings.sandbox), Toolchain.open(settings))
    with pytest.raises(Unavailable, match=r"libnss3\.so is missing"), chromium:
        pass


def test_the_order_in_which_chromium_is_looked_for(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    with pytest.raises(Unavailable, match="webgrader setup"):
        find_chromium(Settings())
    install(tmp_path / "chromium_headless_shell-999/linux/headless_shell")
    for better in ("chromium_headless_shell-1200/linux/headless_shell", "bin/chromium", "bin/chromium-headless-shell"):
        best = install(tmp_path / better)
        assert find_chromium(Settings()) == install_chromium(Settings()) == best
    chosen = install(tmp_path / "mine/browser")
    assert find_chromium(Settings(chromium=chosen)) == chosen
    with pytest.raises(Unavailable, match="absent"):
        install_chromium(Settings(chromium=tmp_path / "absent"))


def install(path, content="binary"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_name("icudtl.dat").touch()
    path.write_text(content)
    path.chmod(0o755)
    return path
