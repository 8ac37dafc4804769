"""Ways of building a site that must not be taken for faults."""

from pathlib import Path

import pytest

from tests.grading.shed import flow, job, verdicts
from verifier import Grader, load_settings
from verifier.contracts.evidence import Evidence

PAGE = Path(__file__).with_name("board.html").read_text()
TWO_KINDS = Path(__file__).with_name("two_kinds.html").read_text()
ADD = {"do": "create", "subject": "repair"}
MOVE = {"do": "act", "verb": "move", "subject": "repair"}
AS_FIXER = {"fixtures": [{"kind": "role", "subject": "fixer"}]}


@pytest.fixture(scope="module")
def grade():
    with Grader(load_settings()) as grader:

        def graded(body, is_stale=False, folder=None, page=PAGE):
            page = page.replace("%STALE%", str(is_stale).lower())
            return grader.grade(job("clean", only=body).model_copy(update={"response": page}), folder)

        yield graded


@pytest.mark.parametrize(
    "body",
    [
        flow([ADD], "survives_reload"),
        flow([MOVE], "state_changed") | AS_FIXER,
        flow([MOVE, {"do": "become", "subject": "owner"}, ADD], "record_added", target=2) | AS_FIXER,
    ],
    ids=["a role that lasts", "a drop-down of plain boxes", "back to the first role"],
)
def test_it_passes(grade, body):
    [result] = grade(body).flows
    assert result.verdict == "PASS", result.reason


def test_a_form_that_is_only_redrawn_is_left_alone(grade, tmp_path):
    result = grade(flow([{"do": "act", "verb": "mark as paid", "subject": "repair"}], "state_changed"), folder=tmp_path)
    evidence = Evidence.model_validate_json((tmp_path / "flows/only/evidence.json").read_text())
    assert verdicts(result) == {"only": "PASS"}
    assert [entry for entry in evidence.steps[0].attempts[0].entered if entry.probe] == []


@pytest.mark.parametrize(("is_stale", "verdict"), [(False, "PASS"), (True, "FAIL")])
def test_the_count_of_a_state_must_follow_its_records(grade, is_stale, verdict):
    assert verdicts(grade(flow([MOVE], "views_agree") | AS_FIXER, is_stale)) == {"only": verdict}


def test_another_record_in_the_same_area_does_not_stand_in_for_the_subject(grade):
    edit = {"do": "edit", "subject": "public announcement", "aliases": ["Notice", "Admin"]}
    assert verdicts(grade(flow([edit], "record_changed"), page=TWO_KINDS)) == {"only": "FAIL"}


def test_a_hidden_choice_is_made_through_its_label(grade):
    page = Path(__file__).with_name("cards.html").read_text()
    assert verdicts(grade(flow([ADD], "record_added"), page=page)) == {"only": "PASS"}


@pytest.mark.parametrize(
    ("do", "wrong", "verdict"),
    [
        ("edit", "", "PASS"),
        ("edit", "open", "FAIL"),
        ("edit", "save", "FAIL"),
        ("delete", "", "PASS"),
        ("delete", "delete", "FAIL"),
    ],
)
def test_a_record_is_not_known_by_its_place_on_the_screen(grade, do, wrong, verdict):
    page = Path(__file__).with_name("by_place.html").read_text().replace("%WRONG%", wrong)
    [result] = grade(flow([{"do": do, "subject": "repair"}], "keeps_its_record"), page=page).flows
    assert (result.verdict, "rearranged" in result.reason) == (verdict, True), result.reason


def test_a_dead_search_does_not_hide_what_a_filter_shows(grade):
    page = Path(__file__).with_name("by_place.html").read_text().replace("%WRONG%", "delete")
    page = page.replace("query.value.toLowerCase()", '""')
    [result] = grade(flow([{"do": "delete", "subject": "repair"}], "keeps_its_record"), page=page).flows
    assert (result.verdict, "rearranged" in result.reason) == ("FAIL", True), result.reason


@pytest.mark.parametrize(
    "rows",
    [
        [["RP-11", "Loose hinge"], ["RP-12", "Dripping tap"], ["RP-13", "Cracked tile"]],
        [["Hinge", "Hall"], ["RP-12", "Back porch"], ["Window", "Attic"]],
        [["Hinge", "Hall"], ["1917", "Back porch"], ["Window", "Attic"]],
    ],
    ids=["all headed by codes", "one title is a code", "one title is a number"],
)
def test_a_search_is_for_a_name(grade, rows):
    searched = 1 if rows[0][0].startswith("RP-") else 0
    page = f"""<h1>Repairs</h1><input type="search" id="query" placeholder="Search repairs" oninput="draw()">
    <table><thead><tr><th>Repair<th>Detail</thead><tbody></tbody></table><script>
    function draw() {{
      document.querySelector("tbody").innerHTML = {rows}
        .filter((row) => row[{searched}].toLowerCase().includes(query.value.toLowerCase()))
        .map((row) => "<tr><td>" + row.join("<td>")).join("");
    }}
    draw();</script>"""
    [result] = grade(flow([{"do": "search", "subject": "repair"}], "matching_subset"), page=page).flows
    assert result.verdict == "PASS", result.reason


@pytest.mark.parametrize(
    ("step", "relation"),
    [
        ({"do": "search", "subject": "notice"}, "matching_subset"),
        ({"do": "act", "verb": "like", "subject": "notice"}, "state_changed"),
        ({"do": "act", "verb": "reopen", "subject": "notice"}, "state_changed"),
        ({"do": "act", "verb": "manage", "subject": "opening hours"}, "state_changed"),
        ({"do": "create", "subject": "notice"}, "views_agree"),
    ],
    ids=["an author above the title", "an arrow for a vote", "closed first", "a time in a form", "a preview"],
)
def test_a_feed_passes(grade, step, relation):
    [result] = grade(flow([step], relation), page=Path(__file__).with_name("notices.html").read_text()).flows
    assert result.verdict == "PASS", result.reason
