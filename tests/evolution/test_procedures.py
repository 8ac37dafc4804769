import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.evolution.desks import write_site
from tests.skills.desk import WIZARD, graph, plan, skill
from verifier.contracts.evidence import Deed
from verifier.evolution.budget import Adviser, Budget
from verifier.evolution.lab import Setting
from verifier.evolution.procedures import BARE_GUESS, Demo, distil, groups_of, memorised, synthesise
from verifier.evolution.splits import load_splits
from verifier.llm import Models
from verifier.skills.graph import SkillGraph


@pytest.fixture(scope="module", autouse=True)
def _sites(bench):
    write_site(bench.sites / "train", "ticket", wizard=True)
    write_site(bench.sites / "train", "crate", wizard=True, opener="New crate", plans=["Small", "Large"])
    write_site(bench.sites / "eval", "parcel", ["pretends"], wizard=True, plans=["Air", "Sea"])


def case_of(site, variant="clean"):
    return SimpleNamespace(id=f"{site} {variant}", site=SimpleNamespace(name=site))


def demo(case, subject, *deeds):
    return Demo(case, None, plan("add", subject=subject).flows[0], 0, tuple(Deed(do=d, label=n) for d, n in deeds))


def teacher(request):
    """Works the wizard a page at a time, by hand."""

    def on(label):
        return int(re.search(rf"#(\d+) (\w+:)?({label})", request.user)[1])

    if "keep a wiki" in request.system:
        return {"log": "seen"}
    if "practice task" in request.system:
        return {"why": "a wizard", "step": {"do": "create", "subject": "new entry"}}
    if "graph of skills" in request.system:
        return {"why": "no idea"}
    dialog = "".join(re.findall(r"\ndialog: (.*)", request.user))
    if "Pledge" in dialog:
        moves = [{"do": "fill", "on": on("Magic word"), "value": "please"}, {"do": "click", "on": on("Finish")}]
        return {"perform": moves, "then": "done"}
    if "Tier" in dialog:
        moves = [{"do": "click", "on": on("Bronze|Small")}]
    elif dialog:
        name = re.search(r'Unique text: "(.*)"', request.user)[1]
        moves = [{"do": "fill", "on": on("Name"), "value": name}, {"do": "click", "on": on("Next")}]
    else:
        moves = [{"do": "click", "on": on("Add|New")}]
    return {"perform": moves, "then": "look"}


def test_what_a_model_did_on_two_sites_is_replayed_by_code_on_a_third(bench, tmp_path):
    bench.reply = teacher
    evolution = bench.evolution(tmp_path, proposer="model", practice_turns=1)
    frozen, state = evolution.run(), evolution.state
    [learnt] = frozen.skills
    assert [(move.do, *move.labels, move.value) for move in learnt.change.moves] == [
        ("click", "{target}", ""),
        ("fill", "{any}", "{probe}"),
        ("click", "next", ""),
        ("click", "{any}", ""),
        ("fill", "magic word", "please"),
        ("click", "finish", ""),
    ]
    before, after = frozen.provenance.before, frozen.provenance.after
    assert (before["wrong"], after["wrong"], after["model_steps"]) == (2, 0, 0) and before["model_steps"]
    assert [(trial.procedure, trial.outcome) for trial in state.trials] == [("", "passed"), (learnt.name, "passed")]
    assert len(state.proposals) == 1 and set(state.ledger.values()) == {learnt.name}


def test_a_procedure_that_never_replays_is_refused_once_its_retries_are_used_up(bench):
    cases = load_splits(bench.sites, "train", "eval")[0].cleans
    flows = [bench.lab.routing(case, Setting(SkillGraph())).plan.flows[0] for case in cases]
    demos = [
        Demo(case, None, flow, 0, (Deed(do="use", label="Conjure"),)) for case, flow in zip(cases, flows, strict=True)
    ]
    bench.reply = lambda _: {"procedure": {"kind": "procedure", "moves": [{"do": "use", "labels": ["Amber crate"]}]}}
    adviser, earlier = Adviser(Models(bench.lab.settings), Budget(SimpleNamespace(tokens=0))), len(bench.requests)
    _, problem = synthesise(bench.lab, demos, SkillGraph(), [{"amber crate"}, set()], adviser)
    asked = [request.user for request in bench.requests[earlier:]]
    assert "did not carry out the step" in asked[0]
    assert (len(asked), problem) == (2, 'it memorised "amber crate"')


def test_differences_become_parameters_and_one_site_is_not_enough():
    first = demo(case_of("a"), "room", ("click", "Reserve room"), ("click", "14"), ("click", "Done"))
    second = demo(case_of("b"), "table", ("click", "Reserve tables"), ("click", "27"), ("click", "Done"))
    assert [move.labels for move in distil([first, second]).moves] == [["reserve {subject}"], ["{number}"], ["done"]]
    twin = replace(first, case=case_of("a", "reworded"))
    assert groups_of([first, twin]) == [] and groups_of([first, second]) == [[first, second]]


def test_a_word_that_several_sites_show_is_not_memorised():
    [wizard] = graph(skill("wizard", WIZARD)).skills
    assert (memorised(wizard, [{"finish"}, {"finish"}]), memorised(wizard, [{"finish"}, set()])) == ("", "finish")


def test_a_procedure_that_only_trusts_codes_guess_is_refused_without_a_replay(bench):
    demos = [demo(case_of(site), "room", ("click", label)) for site, label in (("a", "Go"), ("b", "Take it"))]
    jobs = len(bench.jobs)
    drafted, problem = synthesise(bench.lab, demos, SkillGraph(), [], None)
    assert ([move.labels for move in drafted.change.moves], problem) == ([["{target}"]], BARE_GUESS)
    assert len(bench.jobs) == jobs
