import json

import pytest

from reward_server.cli.main import main
from verifier.benchmark.speed import Speed, speed_tables

PROJECT = {
    "package.json": '{"type": "module", "devDependencies": {"vite": "^5.4.0"}}',
    "index.html": '<h1>Notes</h1><main></main><script type="module" src="/src/main.js"></script>',
    "src/main.js": 'document.querySelector("main").innerHTML = "<ul><li>Water the ferns<li>Mend the gate</ul>"',
}


def records(folder, files):
    for name, text in files.items():
        (folder / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "site" / name).write_text(text)
    record = {"page_id": "notes", "instruction": "Users can view notes.", "generated_project_dir": "site"}
    (folder / "in.jsonl").write_text(json.dumps(record))
    return ["--input-jsonl", str(folder / "in.jsonl"), "--root", str(folder)]


def test_the_ratios_are_given_with_and_without_the_install():
    speed = Speed(
        sites=1, flows=3, unfinished_scripts=0, unbuildable=0.5, rollouts_per_minute=[10, 18], worker_mb=700,
        ours={"build": 1, "browser": 1, "flows": 3}, baseline={"install": 30, "build": 10, "browser": 2, "flows": 8},
    )  # fmt: skip
    rows = [" ".join(line.replace("|", " ").split()) for line in speed_tables(speed).splitlines()]
    assert {"all 50.00 5.00 10.0", "all but the install 20.00 5.00 4.0"} <= set(rows)
    assert "two workers against one 1.80 times" in rows


def test_a_file_with_no_vite_project_is_refused(tmp_path, capsys):
    assert main(["bench", "speed", *records(tmp_path, {"index.html": "<h1>Notes</h1>"})]) == 2
    assert "none of the projects names vite" in capsys.readouterr().err


@pytest.mark.optin
def test_every_stage_is_timed(tmp_path, capsys):
    """It installs from the npm registry."""
    assert main(["bench", "speed", "--json", *records(tmp_path, PROJECT)]) == 0
    speed = Speed.model_validate_json(capsys.readouterr().out)
    assert (set(speed.baseline), speed.unfinished_scripts) == ({"install", "build", "browser", "flows"}, 0)
