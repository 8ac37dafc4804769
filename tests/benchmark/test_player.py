import shutil
from pathlib import Path

import pytest

from verifier.benchmark.site import load_site
from verifier.benchmark.stage import Stage
from verifier.benchmark.trace import parse_trace
from verifier.settings import Settings

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    folder = shutil.copytree(HERE / "site", tmp_path_factory.mktemp("player") / "site")
    shutil.copy(HERE / "controls.html", folder / "clean" / "index.html")
    site = load_site(folder)
    with Stage(Settings()) as stage:
        yield lambda text, fails=False: stage.play(site, "clean", parse_trace(text.replace("; ", "\n"), {}, {}), fails)


@pytest.mark.parametrize(
    "text",
    [
        "select select => Beet; ! pick [type=checkbox]; value select => b; value [type=checkbox] => true",
        r"! upload [type=file] => a.csv x,y\n1,2; see #log => x,y 1,2",
        "answer Ada; press #keys => Enter; ! click #ask; alerted sure?; see #log => Enter Ada",
        "! click #save; downloaded list.csv; downloaded Rice,2",
        "! drag #card => #bin; see #log => dropped",
        "! click text=Next; url #next; back; goto /?a; url /?a",
        "! click #off; absent #log",
        "fits; ! window 390; unmet fits; see #card",
        "! look; fits; pictured #dot; unmet pictured #lost; see #lost",
        "! click #late; see #fade; wait 60000; see #log => 2026-03-16T09:01:01.000Z; absent #fade",
    ],
)
def test_each_verb_does_what_the_guide_says(play, text):
    assert play(text) is None


def test_storage_outlasts_a_reload_but_not_a_trace(play):
    for _ in range(2):
        assert play("see #visits => local 1 session 1; ! reload; see #visits => local 2 session 2") is None


@pytest.mark.parametrize(
    "expectation",
    [
        "see dialog",
        "absent #card",
        "count button => 4",
        "order button => Save | Ask",
        "value select => b",
        "url /x",
        "unmet see #card; see #bin",
    ],
)
def test_a_false_expectation_fails(play, expectation):
    assert play(f"! look; {expectation}", fails=True).line == 1


def test_a_covered_control_is_not_clicked_and_its_cover_is_named(play):
    failure = play("click #modal; ! click #ask; see #log")
    assert failure.line == 1
    assert "covered by <dialog" in failure.why
