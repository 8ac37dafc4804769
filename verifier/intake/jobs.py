"""Reads, packs and names the project of a job, wherever it comes from."""

from pathlib import Path

from verifier.contracts.base import digest
from verifier.contracts.job import Job
from verifier.errors import BadInput, SiteFault
from verifier.intake.files import FileSet
from verifier.intake.project import Project
from verifier.intake.reply import read_reply
from verifier.intake.settings import IntakeSettings
from verifier.intake.stored import read_path, read_zip, write_zip

ENTRY_FILES = ("index.html", "package.json")


def read_project(job: Job, settings: IntakeSettings) -> Project:
    """Raises SiteFault for what the project is, and BadInput for a path that the caller got wrong."""
    if job.response is not None:
        project = read_reply(job.response, settings)
    elif job.path is not None:
        project = read_path(job.path, settings)
    else:
        project = read_zip(job.archive or b"", settings)
    if not project.files:
        raise SiteFault("no_project", "the project holds no files")
    _strip_top_folders(project)
    if job.response is not None and settings.base_template and not _stands_alone(project):
        _lay_over_template(project, settings.base_template, settings)
    project.files = dict(sorted(project.files.items()))
    return project


def pack(job: Job, settings: IntakeSettings | None = None) -> Job:
    """A job that names no path, for another machine. One that is refused here is refused there, in the same words."""
    if job.path is None:
        return job
    try:
        archive = write_zip(read_path(job.path, settings or IntakeSettings()).files)
    except SiteFault as fault:
        archive = write_zip({}, refused=fault.detail)
    return job.model_copy(update={"path": None, "archive": archive})


def job_digest(job: Job, settings: IntakeSettings | None = None) -> str:
    """Equal for jobs that must get the same reward, whatever their page_id, and before and after `pack`."""
    source = ("reply", job.response) if job.response is not None else ("zip", pack(job, settings).archive or b"")
    plan = job.plan.model_dump_json() if job.plan else ""
    now = job.now.isoformat() if job.now else ""
    return digest(job.requirement, *source, plan, now, job.salt, *job.checklist, *job.only)


def settings_digest(settings: IntakeSettings) -> str:
    """The template counts by its files, as each worker keeps it at a path of its own."""
    files = _read_template(settings.base_template, settings).files if settings.base_template else {}
    contents = (part for name in sorted(files) for part in (name, files[name]))
    return digest(settings.model_dump_json(exclude={"base_template"}), *contents)


def _strip_top_folders(project: Project) -> None:
    if not any(path.rpartition("/")[2] in ENTRY_FILES or "/src/" in path for path in project.files):
        return
    while len(tops := {path[: path.find("/") + 1] for path in project.files}) == 1 and tops.isdisjoint({"", "src/"}):
        top = tops.pop()
        project.files = {path.removeprefix(top): content for path, content in project.files.items()}
        project.notes.append(f"the top folder {top} was stripped")


def _stands_alone(project: Project) -> bool:
    """A plain page would only be broken by a template's build."""
    page = project.files.get("index.html")
    return page is not None and b"/src/" not in page and not any(path.startswith("src/") for path in project.files)


def _read_template(path: Path, settings: IntakeSettings) -> Project:
    try:
        template = read_path(path.expanduser(), settings)
    except (SiteFault, BadInput) as error:
        raise BadInput(f"intake.base_template: {error}") from None
    _strip_top_folders(template)
    return template


def _lay_over_template(project: Project, path: Path, settings: IntakeSettings) -> None:
    template = _read_template(path, settings)
    merged = FileSet(settings)
    for name, content in (template.files | project.files).items():
        merged.add(name, content)
    if added := len(merged.files) - len(project.files):
        project.notes.append(f"files taken from the base template: {added}")
    project.files = merged.files
