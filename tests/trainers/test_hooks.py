"""The hooks' own logic. tests/service/ runs them against a server."""

import json

import numpy
import pytest

from reward_server.client import RewardError
from reward_server.trainers.task import rollout_request
from reward_server.trainers.verl import aggregate_score
from tests.service.sites import PLAN, REQUIREMENT

FLOWS = [{"weight": 3, "verdict": "PASS"}, {"weight": 1, "verdict": "FAIL"}, {"weight": 9, "verdict": "INCONCLUSIVE"}]
GRADED = {"build": "ok", "render": "ok", "appearance": 4, "flows": FLOWS}


def aggregate(**changes):
    return aggregate_score("webgrader", "", "", GRADED | changes)


def test_aggregation_applies_the_formula():
    assert aggregate()["score"] == pytest.approx(0.7 * 5 * 0.75 + 0.3 * 4)
    assert aggregate(build=numpy.True_, render=True, flows=numpy.array(FLOWS)) == aggregate()
    assert aggregate(flows=FLOWS[2:])["score"] == pytest.approx(0.3 * 4)


def test_aggregation_passes_on_the_unverified_share():
    assert [aggregate(**changes)["unverified"] for changes in ({}, {"unverified": None})] == [0, 0]
    assert aggregate(unverified=0.25)["unverified"] == 0.25
    assert aggregate(unverified=1, build="failed")["unverified"] == 1


@pytest.mark.parametrize("changes", [{"build": "failed"}, {"build": False, "flows": None}, {"render": "failed"}])
def test_a_site_that_does_not_show_earns_zero_with_the_same_keys(changes):
    assert aggregate(**changes)["score"] == 0
    assert aggregate(**changes).keys() == aggregate().keys()


@pytest.mark.parametrize(
    "changes",
    [
        {"build": None},
        {"render": "maybe"},
        {"appearance": None},
        {"appearance": float("nan")},
        {"appearance": 50},
        {"flows": None},
        {"flows": [{"weight": -1, "verdict": "PASS"}]},
        {"flows": [{"weight": 1, "verdict": "YES"}]},
    ],
)
def test_a_missing_or_wrong_result_is_not_a_score(changes):
    with pytest.raises(ValueError, match=r"extra_info|a flow"):
        aggregate(**changes)


def test_an_incomplete_job_raises():
    with pytest.raises(RewardError, match="endpoint is down"):
        aggregate(status="incomplete", error="the endpoint is down")


@pytest.mark.parametrize("truth", [PLAN, json.dumps(PLAN), json.dumps({"instruction": REQUIREMENT, "plan": PLAN})])
def test_ground_truth_may_carry_its_plan(truth):
    request = rollout_request(truth, "", "0", None)
    assert (request.requirement, json.loads(request.plan_json), request.salt) == (REQUIREMENT, PLAN, "0")


@pytest.mark.parametrize("truth", [REQUIREMENT, "2048", "{name} is shown on each card."])
def test_plain_ground_truth_is_the_requirement(truth):
    request = rollout_request(truth, "", "0", None)
    assert (request.requirement, request.plan_json) == (truth, "")


@pytest.mark.parametrize("truth", [None, "", '{"answer": 4}'])
def test_ground_truth_without_a_requirement_is_refused(truth):
    with pytest.raises(ValueError, match="ground_truth"):
        rollout_request(truth, "", "0", None)
