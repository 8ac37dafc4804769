"""Parts of the browser, and our own scripts, fail while a site is graded."""

import threading
from contextlib import suppress

import psutil
import pytest

from reward_server.wire import job_from
from tests.service.harness import kill
from tests.service.sites import WORKING, request
from verifier import Grader, load_settings
from verifier.appearance import capture
from verifier.browser import watchdog, world
from verifier.browser.tab import Tab
from verifier.errors import UnclearFault

JOB = job_from(request(WORKING))
ADDING = "list.append(item(form.note.value));"
FROM_A_CDN = WORKING.replace("<script>", '<script type="module">import "https://esm.sh/%s";')


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings()) as grader:
        yield grader


@pytest.fixture(scope="module")
def calm(grader):
    return grader.grade(JOB)


def replying(page):
    return JOB.model_copy(update={"response": page})


def codes(result):
    assert result.status == "complete", result.error
    return [(flow.verdict, flow.code) for flow in result.flows]


def processes(fits):
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if fits(" ".join(process.cmdline())):
                found.append(process)
    assert found
    return found


def chromium(kind):
    """Our processes of that --type; the browser's own has none."""
    return processes(lambda line: "chrom" in line.split(" ")[0] and line.partition("--type=")[2].split(" ")[0] == kind)


def crash_the_page(tab):
    kill(chromium("renderer"))


def end_the_browser(tab):
    kill(chromium(""))


def end_the_sites_server(tab):
    kill(processes(lambda line: line.split(" ")[0].endswith("node") and "server/main.cjs" in line))


def end_playwright(tab):
    kill(processes(lambda line: line.endswith("run-driver")))


def die_while_a_page_opens(tab):
    for zygote in chromium("zygote"):
        zygote.suspend()  # No renderer can start, so the next call waits.
    tab._is_open = False
    threading.Timer(3, kill, [chromium("")]).start()


@pytest.mark.parametrize(
    "harm", [crash_the_page, end_the_browser, end_the_sites_server, end_playwright, die_while_a_page_opens]
)
def test_the_site_keeps_its_reward(grader, calm, monkeypatch, harm):
    perform, actions = Tab.perform, []

    def harmed(tab, action, *rest):
        actions.append(action)
        if len(actions) == 1:
            perform(tab, action, *rest)
            harm(tab)
        return perform(tab, action, *rest)

    monkeypatch.setattr(Tab, "perform", harmed)
    result = grader.grade(JOB)
    assert (result.functional, result.reward) == (1, calm.reward)


def test_a_site_does_not_pay_for_the_death_of_the_bundler_behind_our_cdn(grader, calm):
    assert grader.grade(replying(FROM_A_CDN % "dayjs")).reward == calm.reward
    kill(processes(lambda line: "esbuild" in line.split(" ")[0]))
    assert grader.grade(replying(FROM_A_CDN % "uuid")).reward == calm.reward


@pytest.mark.parametrize("is_only_on_the_site", [True, False])
def test_a_crash_that_recurs_is_the_sites_only_if_our_own_page_works(grader, monkeypatch, is_only_on_the_site):
    perform = Tab.perform

    def crashing(tab, action, *rest):
        if action.do == "click" and (tab.page.title == "Notes" or not is_only_on_the_site):
            crash_the_page(tab)
        return perform(tab, action, *rest)

    monkeypatch.setattr(Tab, "perform", crashing)
    result = grader.grade(JOB)
    if is_only_on_the_site:
        assert codes(result) == [("FAIL", "page_crashed")]
    else:
        assert (result.status, result.reward) == ("incomplete", None)


def break_the_reader(monkeypatch, condition):
    throwing = f"function snapshot() {{ if ({condition}) throw new Error('a bug of ours');"
    monkeypatch.setattr(world, "READER", world.READER.replace("function snapshot() {", throwing))


def test_a_reader_that_fails_on_every_page_gives_no_reward(grader, monkeypatch):
    break_the_reader(monkeypatch, "true")
    result = grader.grade(JOB)
    assert (result.status, result.reward) == ("incomplete", None)
    assert "a bug of ours" in result.error


def test_a_reader_that_fails_on_one_site_is_named_as_our_limit(grader, monkeypatch):
    break_the_reader(monkeypatch, "document.querySelectorAll('li').length > 3")
    result = grader.grade(JOB)
    assert (codes(result), result.unverified) == ([("FAIL", "page_unreadable")], 1)


def test_a_view_that_cannot_be_read_spoils_only_what_may_lie_behind_it(grader, monkeypatch):
    break_the_reader(monkeypatch, "location.hash")
    link = '<nav><a href="#/archive">Archive</a></nav><h1>'
    assert codes(grader.grade(replying(WORKING.replace("<h1>", link)))) == [("PASS", "passed")]
    no_form = WORKING.replace("<h1>", link).replace("<form>", "<form hidden>")
    assert codes(grader.grade(replying(no_form))) == [("FAIL", "page_unreadable")]


def fail_screenshots(monkeypatch, fails):
    screenshot = Tab.screenshot

    def failing(tab):
        if fails(tab):
            raise UnclearFault("no screenshot")
        return screenshot(tab)

    monkeypatch.setattr(Tab, "screenshot", failing)


def test_a_screenshot_that_fails_once_costs_nothing(grader, calm, monkeypatch):
    failures = [True]
    fail_screenshots(monkeypatch, lambda tab: failures and failures.pop())
    assert grader.grade(JOB).reward == calm.reward


def test_screenshots_that_always_fail_give_no_reward(grader, monkeypatch):
    fail_screenshots(monkeypatch, lambda tab: True)
    assert grader.grade(JOB).status == "incomplete"


def test_a_survey_that_always_fails_gives_no_reward(grader, monkeypatch):
    monkeypatch.setattr(capture, "_SURVEY", "({})")
    assert grader.grade(JOB).status == "incomplete"


def test_a_site_that_alone_defeats_the_screenshot_loses_its_appearance_and_is_told(grader, monkeypatch, tmp_path):
    fail_screenshots(monkeypatch, lambda tab: tab.page.title == "Notes")
    result = grader.grade(JOB, tmp_path)  # Pictures for the evidence fail too, and change no verdict.
    assert (result.functional, result.appearance) == (1, 0)
    assert "no screenshot" in result.notes[-1]


def test_a_page_that_keeps_us_waiting_is_charged(grader, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_IDLE_SECONDS", 1)
    waiting = replying(WORKING.replace(ADDING, "new Response(new ReadableStream()).text();"))
    assert codes(grader.grade(waiting)) == [("FAIL", "page_hung")]


def test_waiting_uses_up_the_sites_budget(grader, monkeypatch):
    monkeypatch.setattr(grader.settings, "site_cpu_seconds", 3)
    slow = """const ticks = new Worker(URL.createObjectURL(new Blob(["setTimeout(() => postMessage(0), 7000)"])));
        new Response(new ReadableStream({ start: (stream) => (ticks.onmessage = () => stream.close()) })).text();"""
    job = replying(WORKING.replace(ADDING, slow)).model_copy(deep=True)
    job.plan.flows[0].checkpoints = ["reload"]  # The budget is looked at before each action.
    assert codes(grader.grade(job)) == [("FAIL", "limit_exceeded")]


@pytest.mark.parametrize("when", ["on a click", "on loading"])
def test_a_rewritten_document_is_read_as_it_stands(grader, when):
    write = 'document.write("<h1>Saved</h1><p>Thank you for your note.</p>");'
    script = write if when == "on a click" else f"}}); addEventListener('DOMContentLoaded', () => {{ {write}"
    expected = "postcondition_false" if when == "on a click" else "control_not_found"
    assert codes(grader.grade(replying(WORKING.replace(ADDING, script)))) == [("FAIL", expected)]


def test_a_frame_that_is_written_and_left_open_costs_nothing(grader):
    preview = "document.body.appendChild(document.createElement('iframe')).contentDocument.write('<p>Preview</p>');"
    assert codes(grader.grade(replying(WORKING.replace("<script>", f"<script>{preview}")))) == [("PASS", "passed")]


def test_fields_may_have_the_name_of_any_property(grader, calm):
    shadowing = """const names = []; for (const name in form) if (name !== "note" && name !== "reset") names.push(name);
        form.append(...names.map((name) => Object.assign(document.createElement("input"), { type: "hidden", name })));
        </script>"""
    assert grader.grade(replying(WORKING.replace("</script>", shadowing))).reward == calm.reward
