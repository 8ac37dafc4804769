"""A site's qualification record: which labels are proved, for which content."""

from typing import Literal

from pydantic import Field, ValidationError

from verifier.benchmark.patches import app_files
from verifier.benchmark.site import CLEAN, Site
from verifier.benchmark.trace import Trace
from verifier.contracts.base import Model, digest, explain
from verifier.errors import BadInput

FILE_NAME = "qualification.json"

Standing = Literal["qualified", "quarantined", "stale"]


class Proof(Model):
    digest: str = Field(description="Names the project, the date and the traces that it is about.")
    problems: list[str] = Field([], description="Any problem quarantines the variant.")
    depth: int | None = Field(None, description="The moves that it takes for a fault to show.")
    runs: dict[str, int | None] = Field({}, description="The line at which each run stopped; null if it passed.")
    views: dict[str, str] | None = Field(None, description="By run, the words of the other view where a check fails.")


class Injection(Model):
    """What `bench inject` needs in order to go on where it stopped."""

    search: str = Field("", description="Names all that its last finished search depended on.")
    ways: dict[str, str] = Field({}, description="By fault, names the line that fails and what the page shows there.")


class Record(Model):
    version: Literal[1, 2] = 2
    variants: dict[str, Proof] = Field({}, description="By 'clean', 'faults/NAME' or 'equivalents/NAME'.")
    injection: Injection | None = None


def load_record(site: Site) -> Record:
    path = site.folder / FILE_NAME
    try:
        return Record.model_validate_json(path.read_bytes()) if path.exists() else Record()
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}; delete it and qualify the site again") from None


def save_record(site: Site, record: Record) -> None:
    draft = site.folder / f"{FILE_NAME}.part"
    current = record.model_copy(update={"version": Record().version})
    draft.write_text(current.model_dump_json(indent=1, exclude_none=True) + "\n", encoding="utf-8")
    draft.replace(site.folder / FILE_NAME)


def project_digests(site: Site) -> dict[str, str]:
    """Names what the browser gets for each variant."""
    files = (digest(file.as_posix(), (site.app / file).read_bytes()) for file in app_files(site.app))
    clean = digest(site.spec.now.isoformat(), *files)
    return {CLEAN: clean} | {variant: digest(clean, site.patch(variant).read_bytes()) for variant in site.variants[1:]}


def run_digest(project: str, trace: Trace) -> str:
    return digest(project, *(line.text for line in trace))


def proof_digest(site: Site, variant: str, project: str) -> str:
    fault = site.fault(variant)
    runs = (name + run_digest(project, trace) for name, trace in site.traces(variant).items())
    return digest(fault.flow if fault else "", *runs)


def standings(site: Site) -> dict[str, Standing]:
    proofs = load_record(site).variants
    found: dict[str, Standing] = {}
    for variant, project in project_digests(site).items():
        if variant not in proofs or proofs[variant].digest != proof_digest(site, variant, project):
            found[variant] = "stale"
        else:
            found[variant] = "quarantined" if proofs[variant].problems else "qualified"
    return found
