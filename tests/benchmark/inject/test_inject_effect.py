"""Which differences between paired runs make a fault."""

import pytest

from verifier.benchmark.inject.faults.effect import Effect
from verifier.benchmark.inject.faults.flows import Surveyed
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.scene import Run, Scene
from verifier.benchmark.player import Failure
from verifier.benchmark.site import Flow
from verifier.benchmark.trace import parse_trace

TEXT = "! click text=Add\nsee #total => Total 8"
BEFORE = Scene(content=["Rice", "Total 3"], labels=["Add"], stored="1")
AFTER = Scene(content=["Rice", "Tea", "Total 8"], labels=["Add"], stored="2", notices=["Saved"])


def effect(kind, failing_line=1, **differences):
    trace = parse_trace(TEXT, {}, {})
    flow = Surveyed(Flow(id="add", title="Add", trace=TEXT), Run(trace, [BEFORE, AFTER, AFTER]))
    shown = AFTER.model_copy(update=differences)
    twin = Run(trace, [BEFORE, shown, shown], Failure(failing_line, ""))
    return Effect.of(kind, Slip((), None, "calculation"), flow, twin)


@pytest.mark.parametrize(
    ("kind", "content", "family"),
    [
        ("wrong_sum", ["Rice", "Tea", "Total 5"], "calculation"),
        ("stale_view", ["Rice", "Tea", "Total 3"], "cross_view"),
        ("stale_view", ["Rice", "Total 3"], "crud"),
        ("dead_handler", ["Rice", "Total 3"], "crud"),
    ],
)
def test_the_family_follows_from_what_the_runs_show(kind, content, family):
    label = effect(kind, content=content).label
    assert (label.family, label.recipe, label.flow) == (family, kind, "add")
    assert label.symptom.endswith('after `click text=Add`, `#total` does not show "Total 8".')


@pytest.mark.parametrize(
    ("kind", "differences"),
    [
        pytest.param("dead_handler", {}, id="only styling"),
        pytest.param("dead_handler", {"notices": []}, id="only a message"),
        pytest.param("dropped_constraint", {"content": ["Rice", "Name it", "Total 8"]}, id="another refusal"),
        pytest.param("dropped_constraint", {"content": ["Rice"], "fields": [""]}, id="closed but not taken"),
        pytest.param("dead_handler", {"content": [], "labels": []}, id="a blank page"),
        pytest.param("dead_handler", {"content": ["Application error"], "labels": []}, id="an error page"),
        pytest.param("dead_handler", {"content": ["Rice"], "errors": 1}, id="an exception"),
        pytest.param("dead_handler", {"content": ["Rice"], "failing_line": 0}, id="the target is not reached"),
        pytest.param("wrong_sum", {"content": ["Rice", "Total 5"]}, id="more than a figure"),
        pytest.param("wrong_row", {"content": BEFORE.content}, id="no row at all"),
        pytest.param("stale_view", {"content": ["Rice", "Milk", "Total 8"]}, id="wrong but never true"),
    ],
)
def test_these_are_not_kept(kind, differences):
    assert effect(kind, **differences) is None


def test_two_kinds_that_look_alike_fail_in_one_way():
    dead, lost = (effect(kind, content=BEFORE.content).way for kind in ("dead_handler", "lost_write"))
    assert dead == lost != effect("wrong_sum", content=["Rice", "Tea", "Total 5"]).way
