"""The files found in a reply, before their paths are checked."""

from dataclasses import dataclass, field

from verifier.intake.files import shown


@dataclass
class Draft:
    format: str
    files: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def note_cut_off(self, path: str) -> None:
        self.notes.append(f"the reply ends inside {shown(path)}")
