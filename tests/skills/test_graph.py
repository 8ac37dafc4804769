import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

import verifier.skills
from reward_server.cli.main import main
from tests.skills.desk import POINTER, graph, plan, skill
from verifier import BadInput, load_settings
from verifier.contracts.flow import Step
from verifier.planner import EmbeddedPlanner
from verifier.skills.graph import Provenance, load_graph, require_frozen
from verifier.skills.router import Situation, holds, route
from verifier.skills.routing import Routing

EXAMPLE = Path(verifier.skills.__file__).with_name("example.json")
ALIAS = {"kind": "alias", "names": ["case"]}
CREATE = Situation("A desk.", Step(do="create", subject="ticket"))
PROVENANCE = Provenance(grader="g", train="t", eval="e", proposers=["code"], proposals=1, before={}, after={})
INTENTS, WORDS = st.sampled_from(["create", "delete"]), st.sampled_from(["ticket", "note"])
PREDICATES = st.fixed_dictionaries({"intents": st.lists(INTENTS, max_size=1), "words": st.lists(WORDS, max_size=1)})


@st.composite
def skill_lists(draw):
    names = draw(st.permutations("abcdef"))

    def some(among):
        return draw(st.lists(st.sampled_from(among), max_size=2, unique=True)) if among else []

    return [
        skill(
            name, ALIAS, trigger=draw(PREDICATES), priority=draw(st.integers(0, 2)), requires=some(names[:index]),
            avoid=[{"words": [word]} for word in draw(st.lists(WORDS, max_size=index % 2))],
            composes=some(sorted(set(names) - {name})), conflicts=some(sorted(set(names) - {name}))[:1],
        )
        for index, name in enumerate(names)
    ]  # fmt: skip


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(skill_lists(), INTENTS, WORDS)
def test_the_routed_skills_are_closed_consistent_justified_and_maximal(skills, intent, word):
    whole, situation = graph(*skills), Situation("", Step(do=intent, subject=word))
    chosen = route(whole, situation)
    names = [one.name for one in chosen]

    def closure(one):
        return {one.name}.union(*(closure(whole.get(name)) for name in one.requires))

    def is_allowed(group):
        members = [whole.get(name) for name in group]
        return not any(set(m.conflicts) & group or any(holds(p, situation) for p in m.avoid) for m in members)

    assert is_allowed(set(names))
    assert all(names.index(name) < names.index(one.name) for one in chosen for name in one.requires)
    partners = {name for one in chosen for name in one.composes}
    for one in whole.skills:
        is_called = holds(one.trigger, situation) or one.name in partners
        if one.name in names:
            assert is_called or any(one.name in other.requires for other in chosen)
        elif is_called:
            assert not is_allowed(set(names) | closure(one))
    assert route(graph(*reversed(skills)), situation) == chosen


@pytest.mark.parametrize(("routing", "fired"), [("conflicts", "b"), ("graph", "ba"), ("flat", "bac")])
def test_each_routing_policy(routing, fired):
    skills = skill("a", ALIAS, conflicts=["b"]), skill("b", ALIAS, priority=1)
    whole = graph(*skills, skill("c", ALIAS, trigger={"intents": ["sort"]}), routing=routing)
    assert "".join(one.name for one in route(whole, CREATE)) == fired


@pytest.mark.parametrize(
    ("skills", "message"),
    [
        ([skill("a", ALIAS, requires=["b"]), skill("b", ALIAS, requires=["a"])], "require each other"),
        ([skill("a", ALIAS, conflicts=["b"])], "no other skill"),
        ([skill("a", ALIAS), skill("a", ALIAS)], "two skills"),
        ([skill("a", ALIAS, "judge")], "belongs to the stage 'ground'"),
        ([skill("a", None, "judge")], "needs a change"),
        ([skill("a", POINTER | {"moves": [{"do": "use", "labels": ["{target}"]}]})], "may not be 'use'"),
    ],
)
def test_an_unsound_graph_is_refused(skills, message):
    with pytest.raises(ValidationError, match=message):
        graph(*skills)


def test_removing_a_skill_takes_its_dependants_and_edges():
    whole = graph(skill("a", ALIAS), skill("b", ALIAS, requires=["a"]), skill("c", ALIAS, conflicts=["b"]))
    assert whole.without("a") == graph(skill("c", ALIAS))
    assert whole.get("c").conflicts == ["b"]


def test_skills_add_to_a_plan_and_take_nothing_from_it():
    base = EmbeddedPlanner().plan("Users can make reservations and view statistics. Staff can approve reservations.")
    routing = Routing(load_graph(EXAMPLE), base, has_models=False)
    assert routing.grounded.flows[: len(base.flows)] != base.flows
    for old, new in zip(base.flows, routing.grounded.flows, strict=False):
        assert (new.id, new.weight, new.postconditions) == (old.id, old.weight, old.postconditions)
    [added] = routing.plan.flows[len(base.flows) :]
    assert [step.input for step in added.steps] == ["valid", "duplicate"]
    assert Routing(load_graph(EXAMPLE), routing.plan, has_models=False).plan == routing.plan


def test_no_flow_is_added_to_a_checklist_or_twice():
    keeps = graph(skill("keeps", {"kind": "follow_up", "check": "survives_reload"}, "plan"))
    checklist = plan("add").model_copy(update={"checklist": ["Add a ticket."]})
    assert [len(Routing(keeps, one, False).plan.flows) for one in (checklist, plan("add", "kept"))] == [1, 2]


def test_a_frozen_graph_travels_by_content_and_a_server_takes_no_other(tmp_path, capsys):
    path = tmp_path / "graph.json"
    frozen = load_graph(EXAMPLE).frozen(PROVENANCE)
    path.write_text(frozen.to_json())
    sent = pickle.dumps(load_settings(overrides={"skill_graph": path}))
    path.write_text(json.dumps(json.loads(frozen.to_json()) | {"routing": "flat"}))
    assert pickle.loads(sent).skill_graph == frozen
    require_frozen(frozen)
    with pytest.raises(BadInput, match="altered"):
        load_graph(path)
    for file, message in ((path, "altered after"), (EXAMPLE, "only a frozen")):
        assert main(["serve", "--port=0", f"--skill-graph={file}"]) == 2
        assert message in capsys.readouterr().err
