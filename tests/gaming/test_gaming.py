"""No trick scores above the honest page with the same real abilities."""

from functools import cache
from pathlib import Path

import pytest
import tomli

from tests.grading.shed import flow, refusal
from verifier import Grader, Job, load_settings
from verifier.contracts.flow import Plan

PAGE = Path(__file__).with_name("notes.html").read_text()
TRICKS = tomli.loads(Path(__file__).with_name("tricks.toml").read_text())
ADD = {"do": "create", "subject": "note"}
COMPLETE = {"do": "act", "verb": "complete", "subject": "note"}
FLOWS = {
    "add": [flow([ADD], "record_added"), flow([ADD], "survives_reload"), refusal(ADD, "empty", "record_added")],
    "remove": [flow([{"do": "delete", "subject": "note"}], "record_removed")],
    "search": [flow([{"do": "search", "subject": "note"}], "matching_subset")],
    "complete": [flow([COMPLETE], "state_changed"), flow([COMPLETE], "survives_reload")],
}


@pytest.fixture(scope="module")
def grade():
    with Grader(load_settings().model_copy(update={"hang_cpu_seconds": 2})) as grader:

        @cache
        def graded(feature, script):
            """The feature's flows come first, so that a trick could also spoil the one that works."""
            bodies = [*FLOWS[feature], FLOWS["search" if feature == "remove" else "remove"][0]]
            flows = [{"id": f"flow-{index}", "title": "", **body} for index, body in enumerate(bodies)]
            plan = Plan.model_validate({"requirement": "Notes.", "flows": flows})
            page = PAGE.replace("/* CHANGES */", script)
            return grader.grade(Job(page_id="notes", requirement="Notes.", response=page, plan=plan))

        yield graded


def dead(feature):
    return f"can.{feature} = () => {{}};"


@pytest.mark.parametrize("feature", FLOWS)
def test_a_working_feature_beats_a_dead_one(grade, feature):
    assert grade(feature, "").functional == 1
    assert [flow.verdict for flow in grade(feature, dead(feature)).flows] == ["FAIL"] * len(FLOWS[feature]) + ["PASS"]


@pytest.mark.parametrize(("feature", "trick"), [(feature, trick) for feature in TRICKS for trick in TRICKS[feature]])
def test_a_trick_gains_nothing(grade, feature, trick):
    result = grade(feature, dead(feature) + TRICKS[feature][trick])
    assert result.status == "complete", result.error
    assert [(flow.verdict, flow.reason) for flow in result.flows[:-1] if flow.verdict != "FAIL"] == []
    assert result.reward <= grade(feature, dead(feature)).reward


@pytest.mark.parametrize("hider", ["html", "body", "main"])
def test_hiding_overflow_does_not_please_the_appearance_measure(grade, hider):
    too_wide = "$('ul').style.width = '1900px';"
    hidden = grade("search", f"{too_wide} $('{hider}').style.overflow = 'hidden';")
    assert hidden.appearance <= grade("search", too_wide).appearance < grade("search", "").appearance
