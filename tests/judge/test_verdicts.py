import pytest

from tests.judge.build import did, flow, that
from tests.judge.shop import ALL, LAMP, NEW, SHOP, STOOL, add, delete
from verifier.contracts.evidence import Evidence, Limit, StepTrace
from verifier.contracts.flow import Contract, Plan
from verifier.judge.answer import Answer, all_of, holds, not_applicable, unknown, violated
from verifier.judge.claims import Claim, Stake
from verifier.judge.features import feature_of, is_granted
from verifier.judge.verdicts import before_any_claim, by_claims


def stake(kind, relation="record_added", stated=True):
    return Stake(Claim(that(relation), Answer(kind, f"it is {kind}")), 0, stated)


@pytest.mark.parametrize("has_model", [False, True])
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("holds", ("PASS", "passed")),
        ("violated", ("FAIL", "postcondition_false")),
        ("not_applicable", ("FAIL", "postcondition_false")),
        ("unknown", ("FAIL", "unverified")),
    ],
)
def test_a_stated_feature_needs_proof(kind, expected, has_model):
    assert by_claims([stake(kind)], None, has_model)[:2] == expected


@pytest.mark.parametrize(
    ("kind", "feature", "expected"),
    [
        ("holds", "holds", ("PASS", "passed")),
        ("violated", "holds", ("FAIL", "postcondition_false")),
        ("not_applicable", "holds", ("PASS", "passed")),
        ("unknown", "holds", ("PASS", "unverified")),
        ("holds", "violated", ("FAIL", "postcondition_false")),
        ("not_applicable", "violated", ("FAIL", "postcondition_false")),
        ("unknown", "violated", ("FAIL", "postcondition_false")),
        ("holds", "unknown", ("FAIL", "unverified")),
        ("unknown", None, ("FAIL", "unverified")),
        ("not_applicable", None, ("FAIL", "unverified")),
    ],
)
def test_what_is_taken_for_granted_goes_as_its_feature(kind, feature, expected):
    followed = feature and by_claims([stake(feature)], None, False)
    assert by_claims([stake(kind, "views_agree", stated=False)], followed, False)[:2] == expected


def test_a_feature_that_fails_only_on_a_sequel_spares_its_follow_ups():
    feature = by_claims([stake("holds"), stake("violated", "survives_reload")], None, False)
    assert feature.verdict == "FAIL"
    assert by_claims([stake("holds", "asks_first", stated=False)], feature, False).verdict == "PASS"


@pytest.mark.parametrize(("left", "verdict"), [((LAMP, STOOL), "INCONCLUSIVE"), (ALL, "FAIL")])
def test_a_claim_in_words_does_not_hide_a_fault_without_a_model(judge, left, verdict):
    both = flow("delete", delete(*left), "record_removed", that("semantic", text="it fades out"))
    assert judge(both)["delete"].verdict == verdict


DELETE = flow("delete", delete(LAMP, STOOL), "record_removed")


@pytest.mark.parametrize(
    ("trace", "code"),
    [
        ({"status": "absent"}, "control_not_found"),
        ({"status": "absent", "by": "model"}, "control_absent"),
        ({"status": "blocked"}, "action_impossible"),
        ({"status": "absent", "limit": Limit(code="sign_in_failed", detail="no account")}, "sign_in_failed"),
    ],
)
def test_a_step_that_was_not_done_fails_with_its_cause(judge, trace, code):
    result = judge(DELETE._replace(evidence=Evidence(flow="delete", steps=[StepTrace(index=0, **trace)])))["delete"]
    assert (result.verdict, result.code, result.reached_target) == ("FAIL", code, False)


def test_a_page_that_hung_fails_whatever_it_showed(judge):
    hung = DELETE._replace(evidence=DELETE.evidence.model_copy(update={"fault": "page_hung"}))
    assert [judge(one)["delete"].code for one in (DELETE, hung)] == ["passed", "page_hung"]


def test_only_the_plan_and_the_mode_give_inconclusive():
    in_words = flow("words", delete(*ALL), that("semantic", text="it fades out"))
    assert before_any_claim(Contract(id="a", title="a"), Evidence(flow="a"), True)[:2] == (
        "INCONCLUSIVE",
        "not_planned",
    )
    assert before_any_claim(*in_words, False)[:2] == ("INCONCLUSIVE", "needs_model")
    assert before_any_claim(*in_words, True) is None


YES, NO = holds("seen", ("o1",)), violated("one", "two", ("o2",))
OPEN, NONE = unknown("unseen"), not_applicable("there is none", ())


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([YES, OPEN, NO], NO),
        ([NO._replace(doubt="perhaps"), NO], NO),
        ([YES, OPEN], YES._replace(doubt="unseen")),
        ([YES, NONE], YES),
        ([NONE, OPEN], OPEN),
        ([], NONE),
    ],
)
def test_answers_combine(answers, expected):
    assert all_of(answers, NONE) == expected


ADDED, BLANK = add(*ALL, NEW), did("create product", SHOP, SHOP, input="empty")
FEATURE = flow("add", ADDED, "record_added").contract


@pytest.mark.parametrize(
    ("other", "follows", "granted"),
    [
        (flow("reload", ADDED, "survives_reload", weight=1), True, True),
        (flow("stated-reload", ADDED, "survives_reload"), True, False),
        (flow("blank", BLANK, "refused", "acknowledged", weight=1), True, True),
        (flow("second", ADDED, "record_added", weight=1), True, True),
        (flow("equal", ADDED, "record_added"), False, False),
        (flow("light-feature", delete(), "record_removed", weight=1), False, False),
        (flow("no-feature", delete(), "asks_first", weight=1), False, True),
        (flow("other-subject", did("create order", SHOP, SHOP), "survives_reload"), False, False),
    ],
    ids=lambda value: value.contract.id if isinstance(value, tuple) else None,
)
def test_which_flows_follow_a_feature_and_which_are_granted(other, follows, granted):
    plan = Plan(requirement="A shop.", flows=[FEATURE, other.contract])
    assert feature_of(other.contract, plan) == (FEATURE if follows else None)
    assert is_granted(other.contract, plan) == granted
    assert (feature_of(FEATURE, plan), is_granted(FEATURE, plan)) == (None, False)


def test_the_sentences_of_a_checklist_stand_alone():
    lasts = flow("lasts", ADDED, "survives_reload", weight=1).contract
    plan = Plan(requirement="A shop.", checklist=["Add a product.", "It is kept."], flows=[FEATURE, lasts])
    assert (feature_of(lasts, plan), is_granted(lasts, plan)) == (None, False)
