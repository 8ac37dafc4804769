import json

import pytest

from tests.evolution.desks import write_site
from tests.skills.desk import graph, skill
from verifier import BadInput, Unavailable
from verifier.evolution.candidates import Candidate
from verifier.evolution.state import load_state
from verifier.report import write_report
from verifier.skills.graph import load_graph, require_frozen

TWINS = skill("no-twins", {"kind": "follow_up", "check": "duplicate"}, "plan", purpose="<b>Names differ.</b>")
TALKS = skill("talks", None, "judge", obligations=["message"])


@pytest.fixture(scope="module", autouse=True)
def _sites(bench):
    write_site(bench.sites / "train", "ticket", ["takes-twins"])
    write_site(bench.sites / "eval", "parcel", ["takes-twins"])
    write_site(bench.sites / "faultless", "crate")
    write_site(bench.sites / "lenient", "badge", fault="takes-twins")


def fate_of(evolution, one):
    evolution.run()
    evolution.consider(Candidate.of("code", graph(one).skills[0], ("ticket",)))
    return evolution.state.proposals[-1]


def test_code_alone_learns_from_train_and_a_budget_pauses_the_run(bench, tmp_path):
    paused = bench.evolution(tmp_path, max_rollouts=1)
    assert paused.run().skills == []
    assert "1 rollouts" in load_state(tmp_path).stopped
    baseline = len(bench.jobs)

    frozen = bench.evolution(tmp_path).run()
    [learnt] = frozen.skills
    assert (learnt.change.check, learnt.trigger.intents, learnt.trigger.words) == ("duplicate", ["create"], [])
    assert (frozen.provenance.before["wrong"], frozen.provenance.after["wrong"]) == (1, 0)
    require_frozen(load_graph(tmp_path / "graph.json"))
    # The new flow alone on the three cases left, then both cases of Eval whole, to confirm.
    assert [len(job.only) == 1 for job in bench.jobs[baseline:]] == [True] * 3 + [False] * 2
    assert "A name is taken twice." in (tmp_path / "memory/wiki/patterns/plan-unplanned-create-refused.md").read_text()
    assert not any("parcel" in path.read_text() for path in (tmp_path / "memory").rglob("*.*"))

    jobs = len(bench.jobs)
    assert bench.evolution(tmp_path).run() == frozen
    assert len(bench.jobs) == jobs


@pytest.mark.parametrize(
    ("evaluation", "candidate", "fate"),
    [
        ("eval", TALKS, "failed_screen"),
        ("lenient", TWINS, "regressed"),
        ("faultless", TWINS, "no_gain"),
        ("eval", TWINS | {"trigger": {"words": ["ticket"]}}, "out_of_reach"),
    ],
    ids=["harmful on Train", "harmful on Eval", "helps on Train only", "for one site"],
)
def test_a_candidate_that_does_not_help_on_eval_is_rejected(bench, tmp_path, evaluation, candidate, fate):
    evolution = bench.evolution(tmp_path, evaluation, candidates=0)
    proposal = fate_of(evolution, candidate)
    assert (proposal.fate, evolution.state.graph.skills) == (fate, [])
    if fate in ("regressed", "no_gain"):
        assert [tally.wrong for tally in proposal.train] == [1, 0]
    impact = (tmp_path / "memory/wiki/impact.md").read_text()
    assert fate in impact and f'+ "name": "{candidate["name"]}"' in impact
    assert (tmp_path / "memory/wiki/index.md").exists() and not list(tmp_path.glob("memory/skills/*"))


def test_a_model_keeps_the_wiki_reads_the_workspace_and_proposes(bench, tmp_path):
    def reply(request):
        if "keep a wiki" in request.system:
            return {"create": [{"name": "twins", "content": "Duplicates go untested."}], "index": "twins", "log": "ok"}
        if "no-twins" in request.user:
            return {"why": "nothing is left"}
        if "Duplicates go untested." in request.user:
            return {"why": "as the wiki says", "put": TWINS}
        is_refused = "outside the workspace" in request.user
        return {"why": "look", "read": "wiki/patterns/twins.md" if is_refused else "../evolution.json"}

    evolution = bench.evolution(tmp_path, proposer="model", practice_sites=0, ablate=True)
    with pytest.raises(Unavailable):
        evolution.run()
    assert not (tmp_path / "graph.json").exists()

    bench.reply = reply
    frozen = bench.evolution(tmp_path, proposer="model", practice_sites=0, ablate=True).run()
    assert ([one.name for one in frozen.skills], frozen.provenance.proposers) == (["no-twins"], ["fake"])
    assert "parcel" not in json.dumps([request.body for request in bench.requests])
    wrong = {score.label: score.tally.wrong for score in load_state(tmp_path).ablations}
    assert wrong == {"no skills": 1, "flat rules": 0, "graph": 0, "graph with conflicts": 0, "without no-twins": 1}

    page = write_report(tmp_path).read_text()
    for shown in ("&lt;b&gt;Names differ.", "Duplicates go untested.", "without no-twins", "promoted", "round 3"):
        assert shown in page


def as_if_by_another_grader(folder, name, *skills):
    state = load_state(folder)
    for one in graph(*skills).skills:
        state.graph = state.graph.with_skill(one)
    (folder / "evolution.json").write_text(state.model_copy(update={"grader": name}).model_dump_json())


def test_after_a_change_of_grader_the_run_is_kept_and_its_skills_must_earn_their_place_again(bench, tmp_path):
    [learnt] = bench.evolution(tmp_path).run().skills
    as_if_by_another_grader(tmp_path, "first", TALKS)
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/old.json").write_text("kept, and not read")
    old, impact = load_state(tmp_path), (tmp_path / "memory/wiki/impact.md").read_text()

    assert "the grader has changed" in next(bench.evolution(tmp_path).preview())
    assert load_state(tmp_path) == old and not (tmp_path / "earlier").exists()
    with pytest.raises(BadInput, match="another 'eval'"):
        bench.evolution(tmp_path, "faultless")

    frozen = bench.evolution(tmp_path, candidates=0).run()
    fates = [(one.skill, one.source, one.fate) for one in load_state(tmp_path).proposals]
    assert fates == [(learnt.name, "earlier", "promoted"), ("talks", "earlier", "regressed")]
    assert (frozen.skills, frozen.provenance.grader) == ([learnt], bench.lab.fingerprint)
    assert load_state(tmp_path / "earlier/1") == old and (tmp_path / "earlier/1/lessons/old.json").exists()
    assert (tmp_path / "memory/wiki/impact.md").read_text().startswith(f"{impact}# The grader changed")

    assert bench.evolution(tmp_path, candidates=0).run() == frozen
    assert [path.name for path in (tmp_path / "earlier").iterdir()] == ["1"]
    as_if_by_another_grader(tmp_path, "second")
    assert bench.evolution(tmp_path, candidates=0).run() == frozen
    assert [load_state(tmp_path / "earlier" / name).grader for name in "12"] == ["first", "second"]
