"""Changes to a project's files, by byte position."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    file: str
    start: int
    end: int

    def becomes(self, text: str) -> "Edit":
        return Edit(self, text)

    def before(self, text: str) -> "Edit":
        return Edit(Span(self.file, self.start, self.start), text)

    def after(self, text: str) -> "Edit":
        return Edit(Span(self.file, self.end, self.end), text)


@dataclass(frozen=True)
class Edit:
    span: Span
    text: str


def edited(files: Mapping[str, bytes], edits: Iterable[Edit]) -> dict[str, bytes]:
    """The files that change. Insertions at one place keep their order; an edit inside an earlier one is dropped."""
    parts: dict[str, list[bytes]] = {}
    done: dict[str, int] = {}
    for edit in sorted(edits, key=lambda edit: (edit.span.start, edit.span.end > edit.span.start, -edit.span.end)):
        file, start = edit.span.file, edit.span.start
        if start >= done.get(file, 0):
            kept = files[file][done.get(file, 0) : start]
            parts.setdefault(file, []).extend([kept, edit.text.encode(errors="surrogateescape")])
            done[file] = edit.span.end
    return {file: b"".join(parts[file]) + files[file][done[file] :] for file in sorted(parts)}


def removal(data: bytes, span: Span) -> Edit:
    """Takes the space before it too, and its line if it stands alone, so that no gap shows where it was."""
    start = len(data[: span.start].rstrip(b" \t"))
    line_end = data.find(b"\n", span.end) + 1
    if data[start - 1 : start] in (b"\n", b"") and line_end and not data[span.end : line_end].strip():
        return Span(span.file, start, line_end).becomes("")
    return Span(span.file, start, span.end).becomes("")
