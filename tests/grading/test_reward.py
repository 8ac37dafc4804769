"""Properties of R that a policy must not be able to turn to its advantage."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verifier.reward import functional_score, reward

seeded = settings(derandomize=True, deadline=None, database=None)
weights = st.floats(0.01, 100)
flows = st.lists(st.tuples(weights, st.sampled_from(["PASS", "FAIL", "INCONCLUSIVE"])), max_size=30)


def test_the_formula():
    share = functional_score([(3, "PASS"), (1, "FAIL"), (5, "INCONCLUSIVE")])
    assert (share, reward(share, 4)) == (0.75, 3.825)
    assert functional_score([(1, "INCONCLUSIVE")]) == functional_score([]) == 0


@seeded
@given(flows, st.floats(0, 5))
def test_it_stays_in_range_whatever_the_order(verdicts, appearance):
    assert 0 <= reward(functional_score(verdicts), appearance) <= 5
    assert functional_score(verdicts[::-1]) == pytest.approx(functional_score(verdicts))


@seeded
@given(flows, weights)
def test_breaking_a_flow_never_pays_and_an_inconclusive_one_leaves_the_average(others, weight):
    passed, failed, left = (functional_score([*others, (weight, v)]) for v in ("PASS", "FAIL", "INCONCLUSIVE"))
    assert failed <= left <= passed
    assert failed < passed
    assert left == functional_score(others)
