"""Accuracy on a fixed sample of Train may not drop. Only figures of I count, since appearance depends on the fonts."""

import json
from pathlib import Path

import tomli

from reward_server.cli.main import main

FLOOR = tomli.loads(Path(__file__).with_name("floor.toml").read_text())
ROUNDING = 0.001
CLEAR_GAIN = 0.05


def figures(summary):
    found = {name: one["value"] for name, one in (summary["metrics"] | summary["ranking"]["metrics"]).items()}
    for kind, paid in summary["negatives"].items():
        found |= {f"{kind}_mean_i": paid["mean_i"]["value"], f"{kind}_highest_i": paid["highest_i"]}
    return found


def test_no_figure_is_worse_than_its_floor(tmp_path):
    sites = Path(__file__).parents[2] / "benchmark"
    flags = ["--split=train", "--mode=embedded", "--no-screenshots", "--workers=2", *FLOOR["sample"]]
    assert main(["bench", "run", f"--sites={sites}", f"--out-dir={tmp_path}", *flags]) == 0
    assert len((tmp_path / "results.jsonl").read_text().splitlines()) == FLOOR["cases"]
    found = figures(json.loads((tmp_path / "metrics.json").read_text()))
    gains = {name: found[name] - least for name, least in FLOOR["at_least"].items()}
    gains |= {name: most - found[name] for name, most in FLOOR["at_most"].items()}
    today = "\n".join(f"{name} = {found[name]:.3f}" for name in gains)
    assert not [name for name, gain in gains.items() if gain < -ROUNDING], f"accuracy has dropped:\n{today}"
    assert max(gains.values()) < CLEAR_GAIN, f"accuracy has risen, so put these values in floor.toml:\n{today}"
