from tests.skills.desk import POINTER, graph, skill
from verifier.evolution.earlier import changes_of, earlier_runs, put_away
from verifier.evolution.state import State

A, B = skill("a", POINTER), skill("b", POINTER, priority=1)


def run(start, end):
    return State(grader="old", train="t", eval="e", start=start, graph=end)


def offered(state, present):
    return {one.name: one.skill for one in changes_of(state, present)}


def test_an_edge_waits_until_its_other_end_is_in_the_graph():
    state = run(graph(), graph(A | {"composes": ["b"]}, B | {"requires": ["a"]}))
    assert offered(state, graph()) == {"a": graph(A).get("a")}
    assert offered(state, graph(A))["b"].requires == ["a"]
    assert offered(state, graph(A, B))["a"].composes == ["b"]


def test_a_removal_is_offered_and_an_untouched_skill_is_not():
    assert offered(run(graph(A, B), graph(A)), graph(A, B)) == {"b": None}


def test_a_skill_that_would_close_a_cycle_is_not_offered():
    start = graph(A | {"requires": ["b"]}, B)
    assert list(offered(run(start, graph(A, B | {"requires": ["a"]})), start)) == ["a"]


def test_a_run_is_put_away_once_though_a_kill_interrupts_it(tmp_path):
    text = run(graph(), graph(A)).model_dump_json()
    for name in ("memory/raw/round-1/case.md", "memory/wiki/log.md", "earlier/.part/half", "evolution.json"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    kept = put_away(tmp_path)
    (tmp_path / "evolution.json").write_text(text)  # as after a kill just before the last step
    assert [put_away(tmp_path)] == [kept] == earlier_runs(tmp_path)
    names = {path.relative_to(kept).as_posix() for path in kept.rglob("*") if path.is_file()}
    assert names == {"evolution.json", "memory/raw/round-1/case.md", "memory/wiki/log.md"}
    assert [path.name for path in (tmp_path / "memory").iterdir()] == ["wiki"]
