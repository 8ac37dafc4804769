import pytest

from verifier.evolution.memory import Memory, WikiUpdate


def test_the_wiki_is_patched_and_a_bad_patch_is_logged(tmp_path):
    memory = Memory(tmp_path)
    memory.apply(WikiUpdate(create=[{"name": "dates", "content": "A picker."}], index="dates", log="first"), 1)
    edits = [
        {"op": "replace", "target": "picker", "text": "calendar"},
        {"op": "insert_after", "target": "A", "text": " small"},
        {"op": "replace", "target": "absent", "text": "lost"},
        {"op": "append", "text": "Twice."},
    ]
    again = [{"name": "dates", "content": "Wiped."}]
    memory.apply(WikiUpdate(create=again, update=[{"name": "dates", "edits": edits}], log="second"), 2)
    assert memory.patterns() == {"dates": "A small calendar.\nTwice."}
    assert memory.read("wiki/index.md") == "dates"
    log = memory.read("wiki/log.md")
    assert "first" in log and log.count("skipped") == 2


def test_a_raw_trace_is_never_rewritten(tmp_path):
    memory = Memory(tmp_path)
    memory.add_trace(1, "case", "as it was")
    assert memory.read(memory.add_trace(1, "case", "changed")) == "as it was"


def test_nothing_outside_the_workspace_can_be_read(tmp_path):
    (tmp_path / "eval.txt").write_text("labels")
    (tmp_path / "memory").mkdir()
    (tmp_path / "memory/link").symlink_to(tmp_path / "eval.txt")
    for name in ("../eval.txt", str(tmp_path / "eval.txt"), "link"):
        with pytest.raises(ValueError, match="outside"):
            Memory(tmp_path / "memory").read(name)
