import json
import re
from pathlib import Path

import pytest

from verifier.errors import BadInput
from verifier.planner import EmbeddedPlanner
from verifier.planner.saved import read_plans

NOTES = EmbeddedPlanner().plan("Users can add notes.")
CHECKED = EmbeddedPlanner().plan("Users can add notes.", ["Users can delete notes."])
BOTH = [NOTES.model_dump(), CHECKED.model_dump()]
LINES = "".join(json.dumps(plan) + "\n" for plan in BOTH)


@pytest.fixture
def saved(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "my plans.jsonl"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
        "\n".join(json.dumps(plan, indent=2) for plan in BOTH),
        json.dumps(BOTH, indent=2),
        LINES + LINES,
    ],
    ids=["lines", "windows", "pretty", "array", "repeated"],
)
def test_every_layout_gives_the_same_plans(saved, text):
    plans = read_plans(saved(text))
    assert len(plans) == 2
    assert plans.find(" Users can\r\nadd  notes.", []) == NOTES
    assert plans.find("Users can add notes.", ["Users can delete notes. "]) == CHECKED
    assert plans.find("Users can add tasks.", []) is None


def test_a_wrong_key_is_named_with_its_plans_line(saved):
    with pytest.raises(BadInput, match=r"line 3: flows\.0\.wieght"):
        read_plans(saved(LINES + json.dumps(BOTH[0], indent=2).replace('"weight"', '"wieght"', 1)))


def test_broken_json_is_named_by_line(saved):
    with pytest.raises(BadInput, match="line 4, column 1: not JSON"):
        read_plans(saved(LINES + '{"requirement": "x",\n?}'))


@pytest.mark.parametrize(
    "change", [{"flows": BOTH[0]["flows"][:1]}, {"subjects": [{"name": "note", "fields": [{"name": "topic"}]}]}]
)
def test_two_different_plans_for_one_requirement_are_refused(saved, change):
    with pytest.raises(BadInput, match="line 3: line 1 has another plan"):
        read_plans(saved(LINES + json.dumps(BOTH[0] | change)))


def test_unreadable_files(saved, tmp_path):
    with pytest.raises(BadInput, match="save it as UTF-8"):
        read_plans(saved(LINES, "utf-16"))
    with pytest.raises(BadInput, match="No such file"):
        read_plans(tmp_path / "absent.jsonl")


def test_the_manuals_example_can_be_read(saved):
    manual = (Path(__file__).parents[2] / "docs" / "contracts.md").read_text(encoding="utf-8")
    example = re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1]
    assert read_plans(saved(example)).find(json.loads(example)["requirement"]).flows
