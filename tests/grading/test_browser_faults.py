"""The host kills parts of the browser while a site is graded."""

import threading
from contextlib import suppress

import psutil
import pytest

from reward_server.wire import job_from
from tests.service.harness import kill
from tests.service.sites import WORKING, request
from verifier import Grader, load_settings
from verifier.browser.tab import Tab


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings()) as grader:
        yield grader


def chromium(kind):
    """Our processes of that --type; the browser's own has none."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            line = " ".join(process.cmdline())
            if "chrom" in line.split(" ")[0] and line.partition("--type=")[2].split(" ")[0] == kind:
                found.append(process)
    assert found
    return found


def crash_the_page(tab):
    kill(chromium("renderer"))


def die_while_a_page_opens(tab):
    for zygote in chromium("zygote"):
        zygote.suspend()  # No renderer can start, so the next call waits.
    tab._is_open = False
    threading.Timer(3, kill, [chromium("")]).start()


@pytest.mark.parametrize("harm", [crash_the_page, die_while_a_page_opens])
def test_the_site_keeps_its_reward(grader, monkeypatch, harm):
    job = job_from(request(WORKING))
    calm = grader.grade(job)
    perform, actions = Tab.perform, []

    def harmed(tab, action, *rest):
        actions.append(action)
        if len(actions) == 1:
            perform(tab, action, *rest)
            harm(tab)
        return perform(tab, action, *rest)

    monkeypatch.setattr(Tab, "perform", harmed)
    result = grader.grade(job)
    assert (result.functional, result.reward) == (1, calm.reward)


def test_a_crash_that_recurs_is_the_sites(grader, monkeypatch):
    perform = Tab.perform

    def crashing(tab, action, *rest):
        if action.do == "click":
            crash_the_page(tab)
        return perform(tab, action, *rest)

    monkeypatch.setattr(Tab, "perform", crashing)
    result = grader.grade(job_from(request(WORKING)))
    assert [(flow.verdict, flow.code) for flow in result.flows] == [("FAIL", "page_crashed")]
