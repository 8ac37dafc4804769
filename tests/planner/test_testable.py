"""A plan that any page would pass gives no reward."""

import pytest

from tests.grading.shed import flow, job, page
from verifier import Grader, Job, Plan, load_settings
from verifier.planner import EmbeddedPlanner
from verifier.planner.testable import why_untestable

ANY_PAGE = "<h1>Welcome</h1><ul>" + "".join(f"<li><h3>{name}</h3><p>Lorem ipsum dolor</p></li>" for name in "ABCD")
UNREAD = {
    "Eine Bibliothek. Benutzer können Bücher hinzufügen und löschen.": "English only",
    "一个图书馆网站。用户可以添加和删除图书。": "English only",
    "Un site de recettes. Les utilisateurs peuvent ajouter des recettes, avec un login et search.": "English only",
    "Build a Tetris game": "found no feature",
    "Make a snake game with a score and restart button": "found no feature",
    "A site with a homepage.": "found no feature",
}


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings()) as grader:
        yield grader


@pytest.mark.parametrize("requirement", UNREAD)
def test_a_requirement_that_was_not_read_gives_no_reward_and_its_cause(grader, requirement):
    for reply in (ANY_PAGE, "No site."):
        result = grader.grade(Job(requirement=requirement, response=reply))
        assert (result.status, result.reward, result.functional) == ("incomplete", None, None)
        assert UNREAD[requirement] in result.error


@pytest.mark.parametrize(
    "requirement",
    ["Add, edit, delete todos", "Login, register, search recipes", "Users can add notes. The title is 我的笔记本."],
)
def test_terse_or_mixed_english_is_still_read(requirement):
    assert "English" not in why_untestable(EmbeddedPlanner().plan(requirement), "embedded")


def test_a_word_for_a_part_of_a_site_is_a_record_when_users_add_it(grader):
    requirement = "A tool library. Users can add tools and delete tools."
    working, other = (grader.grade(Job(requirement=requirement, response=reply)) for reply in (page("clean"), ANY_PAGE))
    assert {"add-tool", "delete-tool"} <= {flow.id for flow in working.flows if flow.verdict == "PASS"}
    assert other.functional == 0


def test_no_list_passes_for_the_subject_of_a_plan_that_only_looks(grader):
    views = {name: flow([{"do": "open", "subject": f"{name} locker"}], "shown") for name in ("storage", "temporary")}
    assert grader.grade(job("clean", **views).model_copy(update={"response": ANY_PAGE})).functional == 0


@pytest.mark.parametrize(
    ("flows", "mode", "cause"),
    [
        ([], "hybrid", "no flow"),
        ([{}], "hybrid", "no flow"),
        ([flow([{"do": "open"}], "shown")], "hybrid", "start page"),
        ([flow([{"do": "open"}], {"relation": "semantic", "text": "Blocks fall."})], "embedded", "only a model"),
        ([flow([{"do": "open"}], {"relation": "semantic", "text": "Blocks fall."})], "hybrid", ""),
        ([flow([{"do": "open"}], {"relation": "text_shown", "text": "Score"})], "embedded", ""),
        ([flow([{"do": "open", "subject": "recipe"}], "shown")], "embedded", ""),
    ],
)
def test_a_saved_plan_is_held_to_the_same_rule(flows, mode, cause):
    contracts = [{"id": "only", "title": "", **body} for body in flows]
    why = why_untestable(Plan.model_validate({"requirement": "Ein Spiel.", "flows": contracts}), mode)
    assert cause in why
    assert bool(why) == bool(cause)
