"""A flow that fails because we could not become the right person says so."""

import pytest

from tests.grading.shed import ADD, flow, job, page
from verifier import Grader, load_settings

CHECK = "if (event.target.secret.value !== 'shed123' && !is('any-password'))"
AS_ADMIN = flow([ADD], "record_added") | {"fixtures": [{"kind": "role", "subject": "admin"}]}
BECOMING = flow(
    [{"do": "open", "subject": "tool"}, {"do": "become", "subject": "admin"}, ADD], "record_added", target=2
)


@pytest.fixture(scope="module")
def grade():
    with Grader(load_settings()) as grader:
        yield lambda html, *names, **flows: grader.grade(
            job("clean", *names, **flows).model_copy(update={"response": html})
        )


def test_a_sign_in_that_fails(grade):
    result = grade(page("clean").replace(CHECK, "if (true)"), "add", "password")
    assert ([flow.code for flow in result.flows], result.unverified) == (["sign_in_failed"] * 2, 1)
    assert result.notes == ["we could not sign in"]


def test_a_sign_in_that_fails_after_a_reload_leaves_the_follow_up_unverified(grade):
    once = (
        page("clean").replace(CHECK, "if (localStorage.tools)").replace("<script>", "<script>sessionStorage.clear();")
    )
    result = grade(once, "add", "kept")
    assert [(flow.verdict, flow.code) for flow in result.flows] == [("PASS", "passed"), ("PASS", "unverified")]
    assert (result.unverified, result.notes) == (0.5, ["we could not sign in again with an account that had worked"])


@pytest.mark.parametrize("contract", [AS_ADMIN, BECOMING])
def test_a_role_whose_account_is_refused(grade, contract):
    two_accounts = page("no-add").replace("<p>Demo account:", "<p>Admin account: admin / boss1234</p><p>Demo account:")
    assert [flow.code for flow in grade(two_accounts, only=contract).flows] == ["role_not_reached"]


def test_a_site_with_one_kind_of_user_is_used_as_it_is(grade):
    result = grade(page("pretends"), as_admin=AS_ADMIN, becoming=BECOMING)
    assert ([flow.code for flow in result.flows], result.unverified) == (["postcondition_false"] * 2, 0)


def test_without_a_model_a_dead_button_is_worth_no_more_than_none(grade):
    claim = flow([ADD], {"relation": "semantic", "text": "The tool is listed."})
    for variant in ("no-add", "pretends"):
        assert [flow.code for flow in grade(page(variant), "delete", claim=claim).flows] == ["passed", "needs_model"]
