"""A project's files, held in memory."""

from dataclasses import dataclass, field


@dataclass
class Project:
    files: dict[str, bytes]
    """By relative POSIX path. No path escapes the project, and none is both a file and a folder."""
    format: str
    """How it arrived, such as "folder", "zip" or "boltArtifact"."""
    notes: list[str] = field(default_factory=list)
    """What was skipped or mended on the way."""
