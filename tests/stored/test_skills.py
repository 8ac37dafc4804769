"""Old skill graphs and evolution workspaces."""

import json

import pytest

from reward_server.cli.main import main
from tests.stored.files import Page, contents, values
from verifier import BadInput, load_settings
from verifier.skills.graph import require_frozen

FROZEN = ["graphs/frozen.json", "graphs/shipped.json", "evolution/finished/graph.json", "evolution/stopped/graph.json"]


def load(path):
    return load_settings(overrides={"skill_graph": path}).skill_graph


@pytest.mark.parametrize("name", FROZEN)
def test_a_frozen_graph_is_still_frozen_and_an_altered_one_is_still_refused(copy, name):
    path = copy(name)
    require_frozen(load(path))
    [graph] = values(path)
    graph["provenance"]["proposals"] += 1
    path.write_text(json.dumps(graph))
    with pytest.raises(BadInput, match="altered"):
        load(path)


def test_a_graph_that_was_never_frozen_is_still_not_served(samples, capsys):
    assert main(["serve", "--mode=embedded", "--port=0", f"--skill-graph={samples}/graphs/edited.json"]) == 2
    assert "frozen" in capsys.readouterr().err


def not_shown(folder):
    """What a workspace holds and its report leaves out."""
    [state], page = values(folder / "evolution.json"), Page(folder / "report/index.html")
    texts = [state["grader"], state["stopped"], *(score["label"] for score in state["ablations"])]
    texts += [skill[key] for skill in state["graph"]["skills"] for key in ("name", "purpose")]
    texts += [one[key] for one in state["proposals"] for key in ("skill", "purpose", "why", "source")]
    texts += [line[1:] for one in state["proposals"] for line in one["diff"].splitlines() if line.startswith("+ ")]
    texts += [trial[key] for trial in state["trials"] for key in ("site", "task", "procedure")]
    texts += [path.read_text("utf-8") for path in folder.glob("memory/wiki/**/*.md") if path.name != "impact.md"]
    return page.lacks(*texts)


@pytest.mark.parametrize("name", ["evolution/finished", "evolution/stopped"])
def test_report_shows_an_old_workspace(samples, copy, name):
    folder = copy(name)
    assert main(["report", str(folder)]) == 0
    assert not_shown(folder) == []
    assert contents(samples / name).items() <= contents(folder).items()


@pytest.mark.parametrize("rollouts", [0, pytest.param(100, marks=pytest.mark.optin)])
def test_evolve_goes_on_in_an_old_workspace_and_loses_nothing(samples, copy, rollouts):
    folder, old = copy("evolution/small"), samples / "evolution/small"
    flags = [f"--sites={samples}/benchmark", "--site=badge", "--site=lantern", "--candidates=0", "--workers=1"]
    assert main(["evolve", f"--out-dir={folder}", f"--max-rollouts={rollouts}", *flags]) == 0

    kept = contents(folder).items() | contents(folder / "earlier/1").items()
    assert [
        name for name, data in contents(old).items() if (name, data) not in kept and name != "cases/cases.jsonl"
    ] == []
    for page in old.glob("memory/wiki/**/*.md"):
        if page.name != "index.md":
            assert (folder / page.relative_to(old)).read_bytes().startswith(page.read_bytes())
    [before], [after] = values(old / "evolution.json"), values(folder / "evolution.json")
    assert after["grader"] != before["grader"]
    if rollouts:
        learnt = [(skill["name"], "earlier") for skill in before["graph"]["skills"]]
        assert [(one["skill"], one["source"]) for one in after["proposals"]] == learnt
    require_frozen(load(folder / "graph.json"))
    assert (folder / "earlier/1/report/index.html").resolve() in Page(folder / "report/index.html").files
    assert not_shown(folder) == not_shown(folder / "earlier/1") == []
