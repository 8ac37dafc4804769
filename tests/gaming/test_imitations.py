"""In `hybrid`, a page that only knows a requirement's words passes nothing unless the model says so."""

import pytest

from tests.fake_endpoint import FakeEndpoint
from tests.fake_judge import is_for_judge, judging
from verifier import Grader, Job, load_settings
from verifier.benchmark.imitations import KINDS, imitation
from verifier.benchmark.site import SiteSpec

REQUIREMENT = "A shop. Visitors browse and search products with prices, add to cart and check out. Staff add products."
TO_CART = {"do": "act", "verb": "add to cart", "subject": "product"}
FLOWS = {
    "browse": ([{"do": "open", "subject": "product"}], "shown"),
    "add": ([{"do": "create", "subject": "product"}], "record_added"),
    "search": ([{"do": "search", "subject": "product"}], "matching_subset"),
    "cart": ([TO_CART], "state_changed"),
    "order": ([TO_CART, {"do": "act", "verb": "check out", "subject": "cart"}], "state_changed"),
    "kept": ([TO_CART], "survives_reload"),
}
SHOP = SiteSpec.model_validate(
    {
        "version": 3,
        "category": "shop",
        "stack": "html",
        "requirement": REQUIREMENT,
        "subjects": [{"name": "product", "fields": [{"name": "price", "kind": "money"}]}],
        "flows": [
            {
                "id": name,
                "title": name,
                "weight": 1 if name == "kept" else 2,
                "steps": steps,
                "target": len(steps) - 1,
                "postconditions": [{"relation": relation}],
                "trace": "! reload\nsee h1",
            }
            for name, (steps, relation) in FLOWS.items()
        ],
    }
)


@pytest.fixture(scope="module")
def grading(tmp_path_factory):
    with FakeEndpoint(judging("unknown", {"then": "absent"})) as endpoint:
        changes = {
            "mode": "hybrid",
            "models": endpoint.models(tmp_path_factory.mktemp("replies")),
            "screenshots": False,
        }
        with Grader(load_settings().model_copy(update=changes)) as grader:
            yield grader, endpoint.requests


@pytest.mark.parametrize("kind", KINDS)
def test_no_claim_passes_unasked(grading, tmp_path, kind):
    grader, requests = grading
    requests.clear()
    for name, text in imitation(kind, SHOP).items():
        (tmp_path / name).write_text(text)
    result = grader.grade(Job(requirement=REQUIREMENT, path=tmp_path, plan=SHOP.plan))
    assert result.status == "complete", result.error
    assert [(flow.id, flow.reason) for flow in result.flows if flow.verdict != "FAIL"] == []
    assert (result.functional, sum(map(is_for_judge, requests))) == (0, 1)
