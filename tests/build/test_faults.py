"""The host kills the bundler, as one that is short of memory would."""

import threading
from contextlib import contextmanager, suppress

import psutil
import pytest

from verifier.errors import SiteFault, Unavailable

APP = {"src/App.jsx": "export default () => <h1>Shed</h1>;"}


@contextmanager
def killing(program, most):
    """Kills the first `most` processes of `program` that a running bundler has, or is."""
    killed, done = set(), threading.Event()

    def hunt():
        while len(killed) < most and not done.wait(0.002):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error, IndexError):
                    is_at_work = any(
                        "bundler/main.cjs" in " ".join(p.cmdline()) for p in (process, process.parent()) if p
                    )
                    is_under_way = program == "esbuild" or process.children()
                    if process.cmdline()[0].endswith(program) and is_at_work and is_under_way and process not in killed:
                        process.kill()
                        killed.add(process)

    hunter = threading.Thread(target=hunt)
    hunter.start()
    try:
        yield killed
    finally:
        done.set()
        hunter.join()


@pytest.mark.parametrize("program", ["node", "esbuild"])
def test_a_build_that_is_killed_once_is_made_again(build, program):
    with killing(program, 1) as killed:
        built = build(APP, "vite")
    assert killed
    assert (built.directory / "index.html").exists()


def test_a_host_that_kills_every_build_gives_no_score(build):
    with killing("node", 3), pytest.raises(Unavailable, match="known-good"):
        build(APP, "vite")


def test_a_project_that_kills_its_own_build_is_charged(build):
    config = {"vite.config.mjs": 'process.kill(process.pid, "SIGKILL"); export default {}'}
    with pytest.raises(SiteFault) as caught:
        build(APP | config)
    assert caught.value.code == "build_failed"
