"""Makes a qualified site out of a project that has no traces."""

import shutil
import tempfile
from collections import Counter
from pathlib import Path

import tomli_w
from pydantic import TypeAdapter, ValidationError

from verifier.benchmark.inject.explorer.explore import Explorer
from verifier.benchmark.inject.explorer.inventory import Visitor
from verifier.benchmark.patches import app_files
from verifier.benchmark.player import TraceError
from verifier.benchmark.qualify import prove
from verifier.benchmark.record import Record, save_record
from verifier.benchmark.site import CLEAN, SPLITS, Flow, Name, Site, SiteSpec, load_site
from verifier.benchmark.stage import Stage
from verifier.benchmark.trace import parse_trace
from verifier.contracts.job import Job
from verifier.errors import BadInput, SiteFault
from verifier.intake import IntakeSettings, read_project


def adopt(project: Path, requirement: str, folder: Path, stage: Stage, settings: IntakeSettings) -> Site:
    """Writes the site as `folder`, whole or not at all. One that holds this very project is kept."""
    files = _read(project, requirement, folder.name, settings)
    if taken := [path for split in SPLITS if (path := folder.parents[1] / split / folder.name).exists()]:
        if taken != [folder] or not _holds(folder, files, requirement):
            raise BadInput(f"the name '{folder.name}' is taken by {taken[0]}; choose another with --name")
        return load_site(folder)
    with tempfile.TemporaryDirectory(prefix="webgrader-") as scratch:
        draft = Path(scratch, folder.name)
        for name, data in files.items():
            (draft / CLEAN / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / CLEAN / name).write_bytes(data)
        try:
            flows = _flows(
                Site(draft, SiteSpec.model_construct(category="", stack="", requirement=requirement, flows=[])), stage
            )
        except SiteFault as fault:
            raise BadInput(f"{project} does not build: {fault}") from None
        if len(flows) < 2:
            raise BadInput(
                f"{project}: the explorer recorded {len(flows)} of the 2 flows that a site needs; "
                "prefill any sign-in, or write traces by hand (docs/benchmark-sites.md)"
            )
        spec = SiteSpec(version=2, category="", stack="", requirement=requirement, flows=flows)
        labels = {"version": spec.version} | spec.model_dump(exclude_defaults=True)
        (draft / "site.toml").write_text(tomli_w.dumps(labels, multiline_strings=True), encoding="utf-8")
        site = load_site(draft)
        save_record(site, Record(variants={CLEAN: prove(site, CLEAN, stage, dict.fromkeys(site.traces(CLEAN)))}))
        _move(draft, folder)
    return load_site(folder)


def _read(project: Path, requirement: str, name: str, settings: IntakeSettings) -> dict[str, bytes]:
    try:
        TypeAdapter(Name).validate_python(name)
    except ValidationError:
        raise BadInput(f"--name {name}: use lower-case letters, digits, '-' and '_'") from None
    if not requirement.strip():
        raise BadInput("--requirement is empty; say what the site was asked to do")
    if not project.is_dir():
        raise BadInput(f"{project} is not a folder")
    try:
        files = read_project(Job(requirement=requirement, path=project), settings).files
    except SiteFault as fault:
        raise BadInput(f"{project} is not a project: {fault}") from None
    if not any(name.endswith((".html", ".jsx", ".tsx", ".vue", "package.json")) for name in files):
        raise BadInput(f"{project} is not a project: it has no HTML page, component or package.json")
    return files


def _holds(folder: Path, files: dict[str, bytes], requirement: str) -> bool:
    kept = {file.as_posix(): (folder / CLEAN / file).read_bytes() for file in app_files(folder / CLEAN)}
    return kept == files and load_site(folder).spec.requirement == requirement


def _flows(site: Site, stage: Stage) -> list[Flow]:
    """The recordings that go the same way when they are played again."""
    flows = []
    made: Counter[str] = Counter()
    for recording in Explorer(Visitor(site, stage)).explore():
        text = "\n".join(recording.lines) + "\n"
        try:
            if stage.play(site, CLEAN, parse_trace(text, {}, {}), should_fail=True):
                continue
        except TraceError:
            continue
        made[recording.sort] += 1
        flows.append(Flow(id=f"{recording.sort}-{made[recording.sort]}", title=recording.title, trace=text))
    return flows


def _move(draft: Path, folder: Path) -> None:
    """The copy is made beside the splits, where no command looks for sites, and then renamed."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder.parents[1]) as near:
            Path(shutil.copytree(draft, Path(near, folder.name))).rename(folder)
    except OSError as error:
        raise BadInput(f"cannot write {folder}: {error}") from None
