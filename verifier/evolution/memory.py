"""The workspace that the maintainer writes and the proposer reads. It holds nothing of Eval but totals."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from verifier.evolution.candidates import skill_text
from verifier.evolution.state import Proposal, write_whole
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Name

INDEX, LOG, IMPACT = "wiki/index.md", "wiki/log.md", "wiki/impact.md"
RAW = "raw"
_NEW_GRADER = "# The grader changed here, so the counts above do not compare with those below\n\n"


class Edit(BaseModel):
    op: Literal["append", "replace", "insert_after"]
    target: str = ""
    text: str


class NewPage(BaseModel):
    name: Name
    content: str


class PageEdits(BaseModel):
    name: Name
    edits: list[Edit]


class WikiUpdate(BaseModel):
    create: list[NewPage] = []
    update: list[PageEdits] = []
    index: str = ""
    log: str


class Memory:
    """raw/ is never rewritten, wiki/ is never rolled back, and skills/ mirrors the graph."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def add_trace(self, round_number: int, name: str, text: str) -> str:
        path = f"{RAW}/round-{round_number}/{name}.md"
        if not (self._root / path).exists():
            write_whole(self._root / path, text)
            (self._root / path).chmod(0o444)
        return path

    def read(self, name: str) -> str:
        """A file's text or a folder's list. Raises ValueError for anything else, and for whatever lies outside."""
        try:
            path = (self._root / name).resolve()
            if not path.is_relative_to(self._root):
                raise ValueError(f"{name} is outside the workspace")
            if path.is_dir():
                return "\n".join(sorted(child.name + "/" * child.is_dir() for child in path.iterdir()))
            return path.read_text(encoding="utf-8")
        except OSError:
            raise ValueError(f"there is no {name}") from None

    def text(self, name: str) -> str:
        return self.read(name) if (self._root / name).exists() else ""

    def patterns(self) -> dict[str, str]:
        return {path.stem: path.read_text(encoding="utf-8") for path in sorted(self._root.glob("wiki/patterns/*.md"))}

    def apply(self, update: WikiUpdate, round_number: int) -> None:
        """An operation that does not fit is skipped, and the log says so."""
        pages, notes = self.patterns(), [update.log]
        for page in update.create:
            if page.name in pages:
                notes.append(f"skipped: {page.name} exists already")
            pages.setdefault(page.name, page.content)
        for patch in update.update:
            for edit in patch.edits:
                edited = _edited(pages[patch.name], edit) if patch.name in pages else None
                if edited is None:
                    notes.append(f"skipped: {edit.op} on {patch.name}, whose page or target is missing")
                else:
                    pages[patch.name] = edited
        for name, content in pages.items():
            write_whole(self._root / f"wiki/patterns/{name}.md", content)
        if update.index:
            write_whole(self._root / INDEX, update.index)
        write_whole(self._root / LOG, self.text(LOG) + f"## Round {round_number}\n" + "\n".join(notes) + "\n\n")

    def mirror(self, graph: SkillGraph, proposals: Sequence[Sequence[Proposal]]) -> None:
        """The harness alone writes these. `proposals` are those of each run in the folder, oldest first."""
        for path in self._root.glob("skills/*.json"):
            if not graph.get(path.stem):
                path.unlink()
        for skill in graph.skills:
            write_whole(self._root / f"skills/{skill.name}.json", skill_text(skill))
        logs = ("".join(_impact(number, one) for number, one in enumerate(run, 1)) for run in proposals)
        write_whole(self._root / IMPACT, _NEW_GRADER.join(logs))


def _edited(page: str, edit: Edit) -> str | None:
    if edit.op == "append":
        return f"{page.rstrip()}\n{edit.text}"
    if not edit.target or edit.target not in page:
        return None
    return page.replace(edit.target, edit.text if edit.op == "replace" else edit.target + edit.text, 1)


def _impact(number: int, proposal: Proposal) -> str:
    pairs = {"Train": proposal.train, "Eval": proposal.eval}
    scores = "".join(f"{name}: {pair[0]} -> {pair[1]}\n" for name, pair in pairs.items() if pair)
    heading = f"## {number}. {proposal.skill} (round {proposal.round}, {proposal.source}): {proposal.fate}"
    return f"{heading}\n{proposal.why}\n{scores}```diff\n{proposal.diff}```\n\n"
