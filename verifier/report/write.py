"""Writes the pages of a report. They are static, and show the run's own screenshots."""

import json
import math
import shutil
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from verifier.batch.rollout import Flow, Rollout
from verifier.batch.store import RESULTS, load_results
from verifier.benchmark.outcomes import SCORES_FILE, load_scores
from verifier.contracts.result import LIMIT_CODES, Result
from verifier.errors import BadInput
from verifier.evolution.earlier import earlier_runs
from verifier.evolution.state import STATE_FILE
from verifier.report.changes import changes
from verifier.report.evolution import evolution_values
from verifier.report.features import features, is_unverified, weights_of
from verifier.report.overview import overview
from verifier.reward import APPEARANCE_WEIGHT, FUNCTIONAL_WEIGHT, reward

HERE = Path(__file__).parent
MOST_SIBLINGS = 16


def write_report(run_dir: Path) -> Path:
    """Writes `run_dir/report`, and returns the path of its first page."""
    out = run_dir / "report"
    try:
        if (run_dir / STATE_FILE).exists():
            _writer(out, run_dir.resolve().name)("index.html", "evolution.html", **evolution_values(run_dir))
            for earlier in earlier_runs(run_dir):
                write_report(earlier)
        else:
            results = {result.page_id: result for result in load_results(run_dir / RESULTS)}
            labels = load_scores(run_dir).labels() if (run_dir / SCORES_FILE).exists() else {}
            rollouts = [Rollout(result, run_dir, labels.get(page_id, "")) for page_id, result in results.items()]
            _write_pages(rollouts, out, run_dir.resolve().name)
    except OSError as error:
        raise BadInput(f"cannot write the report: {error}") from None
    return out / "index.html"


def _writer(out: Path, run: str) -> Callable[..., None]:
    templates = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"run": run, "changes": changes, "default_weights": _default_weights}
    templates.globals |= {"features": features, "weights_of": weights_of, "limit_codes": LIMIT_CODES}
    templates.tests["unverified"] = is_unverified

    def write(name: str, template: str, **values: object) -> None:
        (out / name).write_text(templates.get_template(template).render(values), encoding="utf-8", errors="replace")

    out.mkdir(exist_ok=True)
    for file in (HERE / "static").iterdir():
        shutil.copyfile(file, out / file.name)
    return write


def _write_pages(rollouts: list[Rollout], out: Path, run: str) -> None:
    write = _writer(out, run)
    shutil.rmtree(out / "rollouts", ignore_errors=True)
    (out / "rollouts").mkdir()
    groups = defaultdict(list)
    for rollout in rollouts:
        groups[rollout.requirement].append(rollout)
    for rollout in rollouts:
        flows = rollout.flows()
        group = groups[rollout.requirement][:MOST_SIBLINGS] if rollout.requirement else []
        siblings = [other for other in group if other is not rollout]
        write(f"rollouts/{rollout.name}.html", "rollout.html", rollout=rollout, flows=flows, siblings=siblings)
        # A script, since a page opened from disk may not fetch JSON.
        script = f"showRollout({json.dumps(_for_comparison(rollout, flows))});\n"
        (out / "rollouts" / f"{rollout.name}.js").write_text(script, encoding="utf-8")
    write("index.html", "index.html", rollouts=rollouts, overview=overview([one.result for one in rollouts]))
    write("compare.html", "compare.html")


def _default_weights(result: Result) -> tuple[float, float] | None:
    """A result does not store its weights, so the sum is spelt out only if the usual ones give it."""
    usual = reward(result.functional or 0, result.appearance or 0)
    return (FUNCTIONAL_WEIGHT, APPEARANCE_WEIGHT) if math.isclose(usual, result.reward or 0, abs_tol=1e-3) else None


def _for_comparison(rollout: Rollout, flows: list[Flow]) -> dict[str, object]:
    result = rollout.result
    shots = result.appearance_detail.screenshots if result.appearance_detail else []
    return result.model_dump(include={"page_id", "reward", "functional", "appearance", "error"}) | {
        "name": rollout.name,
        "label": rollout.label,
        "requirement": rollout.requirement,
        "screenshot": rollout.link(shots[0]) if shots else "",
        "flows": [
            flow.result.model_dump()
            | {"screenshot": rollout.link(flow.screenshot), "unverified": is_unverified(flow.result)}
            for flow in flows
        ],
    }
