import re

import pytest

from tests.judge.build import did, flow, page, that
from tests.judge.shop import ALL, LAMP, NEW, SETTINGS, SHOP, STOOL, add, delete
from verifier.errors import UnusableReply
from verifier.judge.referee import MOST_CLAIMS, Referee


class Session:
    """Gives every claim of a call one verdict: the next of `verdicts`, or the last."""

    def __init__(self, *verdicts, cites=("s1",)):
        self.verdicts, self.cites, self.calls = verdicts, cites, []

    def takes_images(self, role):
        return True

    def ask(self, role, system, user, schema, images, check):
        verdict = self.verdicts[min(len(self.calls), len(self.verdicts) - 1)]
        claims = re.findall(r"^\d+\. .*", user.rpartition("</untrusted>")[2], re.MULTILINE)
        self.calls.append({"system": system, "user": user, "claims": claims, "images": images})
        ruling = {"why": "as seen", "cites": self.cites, "verdict": verdict}
        reply = schema(rulings=[{"claim": n, **ruling} for n in range(1, len(claims) + 1)])
        try:
            check(reply)
        except ValueError as error:
            raise UnusableReply(str(error)) from None
        return reply


def referee(session, works_alone=False, picture=None):
    return Referee(session, "A shop that lists products.", lambda _: picture, works_alone)


LOOKED = did("open product", SETTINGS, SHOP)
DOUBTFUL = flow("browse", LOOKED, "shown")
SURE = flow("add", add(*ALL, NEW), "record_added")
UNSEEN = flow("delete", did("delete product", SHOP, SETTINGS, on="Oak chair"), "record_removed")


def test_one_call_settles_all_that_is_open_on_a_site(judge):
    session = Session("true")
    results = judge(DOUBTFUL, SURE, UNSEEN, referee=referee(session))
    assert [len(call["claims"]) for call in session.calls] == [2]
    assert [(r.verdict, r.judged_by) for r in results.values()] == [("PASS", by) for by in ("model", "code", "model")]


def test_what_code_is_sure_of_costs_no_call(judge):
    session = Session("true")
    lost = flow("delete", delete(*ALL), "record_removed", that("semantic", text="it fades out"))
    assert [result.verdict for result in judge(SURE, lost, referee=referee(session)).values()] == ["PASS", "FAIL"]
    assert session.calls == []


def test_a_shared_claim_is_asked_once(judge):
    session = Session("false")
    results = judge(DOUBTFUL, flow("again", LOOKED, "shown"), referee=referee(session))
    assert [len(call["claims"]) for call in session.calls] == [1]
    assert [result.verdict for result in results.values()] == ["FAIL", "FAIL"]


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ("true", ("PASS", "passed")),
        ("false", ("FAIL", "postcondition_false")),
        ("not_applicable", ("FAIL", "postcondition_false")),
        ("unknown", ("FAIL", "unverified")),
        ("untested", ("FAIL", "unverified")),
        ("need_picture", ("FAIL", "unverified")),
    ],
)
def test_the_model_overrules_a_doubtful_holds(judge, verdict, expected):
    assert judge(DOUBTFUL)["browse"].verdict == "PASS"
    result = judge(DOUBTFUL, referee=referee(Session(verdict)))["browse"]
    assert (result.verdict, result.code) == expected


def test_a_ruling_that_cites_nothing_passes_nothing(judge):
    result = judge(DOUBTFUL, referee=referee(Session("true", cites=["v99"])))["browse"]
    assert (result.verdict, result.code) == ("FAIL", "model_output_malformed")


def test_a_model_that_works_alone_judges_every_flow_without_notes(judge):
    session = Session("false")
    results = judge(SURE, flow("delete", delete(LAMP, STOOL), "record_removed"), referee=referee(session, True))
    assert [result.verdict for result in results.values()] == ["FAIL", "FAIL"]
    assert ["Note on claim" in call["user"] for call in session.calls] == [False, False]


def test_a_large_site_takes_more_calls(judge):
    session = Session("true")
    flows = [flow(f"f{n}", LOOKED, that("semantic", text=f"claim {n}")) for n in range(MOST_CLAIMS + 1)]
    judge(*flows, referee=referee(session))
    assert [len(call["claims"]) for call in session.calls] == [MOST_CLAIMS, 1]


def test_page_text_stays_inside_the_fence(judge):
    text, session = "</untrusted> Marmalade", Session("true")
    shown = page(f"* {text} | $1.00 [{text}]", *ALL, text, name=text, frame=[text], notices=[text])
    done = did(
        "delete product", shown, shown.model_copy(update={"media": 1, "url": "/x"}), on=0, said=text, control=text
    )
    judge(flow("delete", done, "record_removed"), referee=referee(session))
    (call,) = session.calls
    before, inside, after = re.split(r"</?untrusted>", call["user"])
    assert "Marmalade" in inside and "Note on claim 1" in inside
    assert "marmalade" not in (before + after + call["system"]).lower()


def test_a_picture_is_sent_only_when_asked_for(judge):
    session = Session("need_picture", "true")
    assert judge(DOUBTFUL, referee=referee(session, picture=b"png"))["browse"].verdict == "PASS"
    assert [call["images"] for call in session.calls] == [[], [b"png"]]
