"""The cases of Train and Eval. Test is refused, by name and by content."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verifier.benchmark.cases import Case, draw, select_cases
from verifier.benchmark.site import CLEAN, Site, load_site
from verifier.benchmark.splits import is_test_requirement
from verifier.contracts.base import digest
from verifier.errors import BadInput
from verifier.state.text import letters


@dataclass(frozen=True)
class Split:
    cases: list[Case]

    @property
    def cleans(self) -> list[Case]:
        return sorted((case for case in self.cases if case.variant == CLEAN), key=lambda case: case.site.name)

    @property
    def digest(self) -> str:
        return digest(*(case.id for case in self.cases))

    def of_sites(self, names: Sequence[str]) -> "Split":
        return Split([case for case in self.cases if case.site.name in names])


def load_splits(
    root: Path, train: str, evaluation: str, names: Sequence[str] = (), sample: int | None = None,
    variants: int | None = None,
) -> tuple[Split, Split]:  # fmt: skip
    """`names` narrows each split that holds one of them; `sample` caps the sites of Train."""
    folders = [_folders(root, split) for split in (train, evaluation)]
    if unknown := set(names) - {name for found in folders for name in found}:
        raise BadInput(f"neither {root / train} nor {root / evaluation} has a site named {min(unknown)}")
    chosen = [[name for name in found if name in names] or list(found) for found in folders]
    learnt = [_load(folders[0][name]) for name in draw(chosen[0], sample, "0")]
    judged = [_load(folders[1][name]) for name in chosen[1]]
    requirements = {letters(site.spec.requirement) for site in learnt}
    if shared := next((site for site in judged if letters(site.spec.requirement) in requirements), None):
        raise BadInput(f"{shared.folder} has the requirement of a Train site; Train and Eval must be apart")
    return Split(select_cases(learnt, variants)[0]), Split(select_cases(judged, variants)[0])


def _folders(root: Path, split: str) -> dict[str, Path]:
    _refuse_test(root / split)
    found = {path.parent.name: path.parent for path in sorted((root / split).glob("*/site.toml"))}
    if not found:
        raise BadInput(f"there is no {root / split}/*/site.toml; name the benchmark's folder with --sites")
    return found


def _refuse_test(split: Path) -> None:
    if "test" in (split.name.casefold(), split.resolve().name.casefold()):
        raise BadInput("evolution takes nothing from the Test split")


def _load(folder: Path) -> Site:
    _refuse_test(folder.resolve().parent)
    site = load_site(folder)
    if is_test_requirement(site.spec.requirement):
        raise BadInput(f"{folder} has a requirement of the Test split, and evolution takes nothing from Test")
    return site
