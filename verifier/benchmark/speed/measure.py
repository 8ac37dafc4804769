"""One run of the speed benchmark, and its tables."""

import os
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from verifier.benchmark.speed.baseline import Baseline
from verifier.benchmark.speed.workers import run_pinned
from verifier.benchmark.tables import table
from verifier.build.layout import SCRIPT_SUFFIXES, Files, declared_packages, find_site
from verifier.contracts.base import Model
from verifier.contracts.job import Job
from verifier.errors import BadInput, SiteFault
from verifier.intake import read_project
from verifier.intake.stored import write_zip
from verifier.pipeline import Grader
from verifier.settings import Settings

_BASELINE_STAGE = {"build": "build", "render": "browser"}


class Speed(Model):
    """Seconds are means for a site, by stage."""

    sites: int
    flows: int
    unfinished_scripts: int
    ours: dict[str, float]
    baseline: dict[str, float]
    unbuildable: float
    rollouts_per_minute: list[float]
    """With one worker on one core, then two on two."""
    worker_mb: float


def measure_speed(jobs: list[Job], settings: Settings, most: int, tell: Callable[[str], None]) -> Speed:
    """Uses the first `most` jobs that are Vite projects."""
    sites = [(job, files) for job in jobs if (files := _vite_files(job, settings))][:most]
    if not sites:
        raise BadInput("none of the projects names vite in its package.json")
    ours: Counter[str] = Counter()
    usual: Counter[str] = Counter()
    unbuildable, flows, unfinished = 0.0, 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        with Grader(settings) as grader:
            for index, (job, files) in enumerate(sites):
                tell(f"grading {index + 1} of {len(sites)}")
                if grader.grade(job, Path(scratch, str(index))).render != "ok":
                    raise BadInput(f"{job.page_id} does not build and render")
                result = grader.grade(job)
                stages = Counter({_BASELINE_STAGE.get(stage, ""): seconds for stage, seconds in result.timings.items()})
                rest = result.seconds - stages["build"] - stages["browser"]
                ours.update({"build": stages["build"], "browser": stages["browser"], "flows": rest})
                unbuildable += grader.grade(_broken(job, files)).seconds
        for index, (_, files) in enumerate(sites):
            tell(f"baseline {index + 1} of {len(sites)}")
            baseline, scripts = Baseline(settings), sorted(Path(scratch, str(index)).glob("flows/*/replay.py"))
            baseline.run(files, scripts)
            usual.update(baseline.seconds)
            flows, unfinished = flows + len(scripts), unfinished + baseline.unfinished
    tell("pinned workers")
    cores = sorted(os.sched_getaffinity(0))[:2]
    pinned = [run_pinned(settings, [job for job, _ in sites], cores[: count + 1]) for count in range(len(cores))]
    return Speed(
        sites=len(sites), flows=flows, unfinished_scripts=unfinished, unbuildable=unbuildable / len(sites),
        ours={stage: seconds / len(sites) for stage, seconds in ours.items()},
        baseline={stage: seconds / len(sites) for stage, seconds in usual.items()},
        rollouts_per_minute=[one.rollouts_per_minute for one in pinned], worker_mb=max(one.peak_mb for one in pinned),
    )  # fmt: skip


def speed_tables(speed: Speed) -> str:
    whole, usual = sum(speed.ours.values()), sum(speed.baseline.values())
    rows = [(stage, seconds, speed.ours.get(stage, 0.0)) for stage, seconds in speed.baseline.items()]
    rows += [("all", usual, whole), ("all but the install", usual - speed.baseline["install"], whole)]
    stages = [[name, f"{a:.2f}", f"{b:.2f}", f"{a / b:.1f}" if b else ""] for name, a, b in rows]
    one, *two = speed.rollouts_per_minute
    others = [
        ["a project that cannot build", f"{speed.unbuildable:.2f} s, {whole / speed.unbuildable:.0f} times faster"],
        ["rollouts per core-minute", f"{one:.1f}"],
        *(["two workers against one", f"{rate / one:.2f} times"] for rate in two),
        ["a worker's peak memory", f"{speed.worker_mb:.0f} MiB"],
        ["baseline scripts that stopped early", f"{speed.unfinished_scripts} of {speed.flows}"],
    ]
    header = [f"seconds a site, over {speed.sites}", "baseline", "ours", "ratio"]
    return f"{table(header, stages)}\n\n{table(['measure', 'value'], others)}"


def _vite_files(job: Job, settings: Settings) -> Files | None:
    try:
        files = find_site(read_project(job, settings.intake).files).files
    except SiteFault:
        return None
    return files if "vite" in declared_packages(files.get("package.json")) else None


def _broken(job: Job, files: Files) -> Job:
    """With a syntax error in its entry script."""
    entries = [path for path in files if path.endswith(SCRIPT_SUFFIXES) and Path(path).stem in ("main", "index")]
    spoilt = files | {path: files[path] + b"\nconst = ;" for path in entries}
    return job.model_copy(update={"path": None, "response": None, "archive": write_zip(spoilt)})
