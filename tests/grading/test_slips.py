"""Faults that leave a step looking as if it had worked."""

from pathlib import Path

import pytest

from tests.grading.shed import flow, job, verdicts
from verifier import Grader, load_settings

PAGE = Path(__file__).with_name("pottery.html").read_text()
ADD = {"do": "create", "subject": "firing"}
FLOWS = {
    "first kiln": flow([ADD], "record_added"),
    "lost kiln": flow([ADD], "views_agree"),
    "remainder": flow([ADD], "totals_add_up"),
    "no reference": flow([ADD], "gives_a_reference"),
    "no warning": flow([ADD | {"input": "excessive"}, ADD], "warns", {"relation": "record_added", "step": 1}),
    "percentage": flow([{"do": "act", "verb": "complete", "subject": "firing"}], "views_agree"),
    "first row": flow([{"do": "act", "verb": "withdraw", "subject": "firing"}], "state_changed"),
}


@pytest.fixture(scope="module")
def grade():
    with Grader(load_settings()) as grader:

        def graded(page, **flows):
            return grader.grade(job("clean", **flows).model_copy(update={"response": page}))

        yield graded


def test_the_sound_page_passes(grade):
    result = grade(PAGE, **{name.replace(" ", "-"): body for name, body in FLOWS.items()})
    assert [one.reason for one in result.flows if one.verdict != "PASS"] == []


@pytest.mark.parametrize("fault", FLOWS)
def test_the_fault_fails_its_flow(grade, fault):
    assert verdicts(grade(PAGE.replace("%FAULT%", fault), only=FLOWS[fault])) == {"only": "FAIL"}


@pytest.mark.parametrize(("notice", "verdict"), [("Book added", "PASS"), ("", "FAIL")])
def test_rows_that_are_drawn_again_are_no_confirmation(grade, notice, verdict):
    page = Path(__file__).with_name("shelf.html").read_text().replace("%NOTICE%", notice)
    assert verdicts(grade(page, only=flow([{"do": "create", "subject": "book"}], "acknowledged"))) == {"only": verdict}


def test_a_record_that_refuses_the_step_is_passed_over(grade):
    page = Path(__file__).with_name("invoices.html").read_text()
    pay = {"do": "act", "verb": "record payment", "subject": "invoice"}
    [result] = grade(page, only=flow([pay], "state_changed")).flows
    assert result.verdict == "PASS", result.reason


@pytest.mark.parametrize(("checks", "verdict"), [("true", "PASS"), ("false", "FAIL")])
def test_our_own_sentence_shown_back_is_no_complaint(grade, checks, verdict):
    page = Path(__file__).with_name("reader.html").read_text().replace("%CHECKS%", checks)

    def preview(pages):
        values = [{"field": "pages", "value": pages}, {"field": "greeting", "value": f"You should read all {pages}"}]
        return {"do": "act", "verb": "preview", "subject": "letter", "values": values}

    claims = [{"relation": "state_changed", "step": 0}, {"relation": "refused"}]
    only = {"steps": [preview("3"), preview("40")], "target": 1, "postconditions": claims}
    [result] = grade(page, only=only).flows
    assert result.verdict == verdict, result.reason


@pytest.mark.parametrize(("searched", "verdict"), [("title client", "PASS"), ("title", "FAIL")])
def test_a_board_is_read_by_its_cards_and_searched_by_their_clients(grade, searched, verdict):
    page = Path(__file__).with_name("pipeline.html").read_text().replace("%SEARCHED%", searched)
    advance = flow([{"do": "act", "verb": "advance", "subject": "deal"}], "state_changed", signed_in=False)
    search = flow([{"do": "search", "subject": "deal", "by": "client"}], "matching_subset", signed_in=False)
    assert verdicts(grade(page, advance=advance, search=search)) == {"advance": "PASS", "search": verdict}
