"""A slider that a script draws is no input element, and takes no text."""

from pathlib import Path

import pytest

from tests.grading.shed import flow, job
from verifier import Grader, load_settings
from verifier.contracts.evidence import Evidence

PAGE = Path(__file__).with_name("dimmer.html").read_text()


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings()) as grader:
        yield grader


@pytest.mark.parametrize(("value", "reached"), [("83", 83), ("7%", 7), ("150", 100)])
def test_a_drawn_slider_is_moved_as_near_to_the_value_as_it_goes(grader, tmp_path, value, reached):
    step = {"do": "fill", "values": [{"field": "brightness", "value": value}]}
    task = job("clean", dim=flow([step], "state_changed")).model_copy(update={"response": PAGE})
    [result] = grader.grade(task, tmp_path).flows
    assert result.verdict == "PASS", result.reason
    evidence = Evidence.model_validate_json((tmp_path / "flows/dim/evidence.json").read_bytes())
    assert f"Glowing at {reached} percent" in evidence.seen(evidence.steps[0].attempts[0].after).page.lines
