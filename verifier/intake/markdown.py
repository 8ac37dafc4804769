"""Reads replies that give fenced files or a single HTML page."""

import re
from itertools import islice

from verifier.intake.documents import FRAGMENT, find_documents, is_document
from verifier.intake.draft import Draft
from verifier.intake.fences import Block, find_blocks
from verifier.intake.naming import KINDS, kind_of, name_block

PAGE = "index.html"
LINKED = re.compile(r"""\b(?:src|href)=["'](?:\.?/)?((?!/)[\w./-]{1,200}\.(?:css|m?js))["'?]""")
# For a page that leaves its style or script in a block of its own: the sign that it has one, and how to add it.
ATTACHED = {
    "style": ("style.css", re.compile("<style", re.I), '<link rel="stylesheet" href="style.css">'),
    "script": ("script.js", re.compile(r"<script(?![^<>]*\bsrc=)", re.I), '<script src="script.js"></script>'),
}
# A later page this much smaller is an example or an outline, not a new version.
EXCERPT_RATIO = 4


def read_markdown(reply: str, max_blocks: int) -> Draft | None:
    draft = Draft("fenced")
    unnamed: list[Block] = []
    cut_off = None
    for block in islice(find_blocks(reply), max_blocks):
        name = name_block(block)
        if name is None:
            unnamed.append(block)
        elif _replaces(name.text, draft.files.get(name.path), name.certain and not block.cut_off):
            draft.files[name.path] = name.text
            cut_off = name.path if block.cut_off else None
    if cut_off:
        draft.note_cut_off(cut_off)
    _add_manifest(draft, unnamed)
    _add_page(draft, reply, unnamed)
    if PAGE in draft.files and "package.json" not in draft.files:
        for kind in ATTACHED:
            _attach(draft, kind, [block.text for block in unnamed if KINDS.get(block.language) == kind])
    if list(draft.files) == [PAGE]:
        draft.format = "html"
    return draft if draft.files else None


def _replaces(new: str, old: str | None, certain: bool) -> bool:
    if old is None:
        return True
    # Sizes first: each comparison must cost no more than the new text's length.
    if len(new) * EXCERPT_RATIO < len(old):
        return False
    return (certain or len(new) >= len(old)) and (is_document(new) or not is_document(old))


def _add_manifest(draft: Draft, unnamed: list[Block]) -> None:
    for block in unnamed:
        if draft.files and block.language == "json" and '"scripts"' in block.text and 'ependencies"' in block.text:
            draft.files.setdefault("package.json", block.text)


def _add_page(draft: Draft, reply: str, unnamed: list[Block]) -> None:
    """Gives the project an index.html, from whichever part of the reply is its page."""
    named = [
        path for path, text in draft.files.items() if path.lower().endswith((".html", ".htm")) and is_document(text)
    ]
    pages = [block.text for block in unnamed if is_document(block.text)]
    if len(draft.files) > 1 and any(path.rpartition("/")[2] == PAGE for path in named):
        return
    if PAGE in named:
        pages.insert(0, draft.files[PAGE])
    elif named and not pages:
        if "/" not in named[0] or len(draft.files) == 1:
            draft.files[PAGE] = draft.files[named[0]]
            draft.notes.append(f"{named[0]} serves as {PAGE}")
        return
    if not pages and not any(kind_of(path) == "script" and "/" in path for path in draft.files):
        pages = _bare_pages(reply) or _fragments(reply, unnamed, draft)
    if pages:
        draft.files[PAGE] = page = _final_version(pages)
        if not draft.notes and not all(document.complete for document in find_documents(page)):
            draft.notes.append(f"{PAGE} has no closing tag, so it may be cut off")


def _bare_pages(reply: str) -> list[str]:
    pages = []
    for document in find_documents(reply):
        text = reply[document.start : document.end]
        pages.append((text if document.complete else text.partition("\n```")[0]).rstrip() + "\n")
    return pages


def _fragments(reply: str, unnamed: list[Block], draft: Draft) -> list[str]:
    """Markup with no html element, which browsers accept."""
    if PAGE in draft.files:
        return []
    marked = [block.text for block in unnamed if block.language in ("html", "") and FRAGMENT.match(block.text)]
    return [max(marked, key=len)] if marked else [reply.strip() + "\n"] if FRAGMENT.match(reply) else []


def _final_version(pages: list[str]) -> str:
    largest = max(map(len, pages))
    versions = [page for page in pages if len(page) * EXCERPT_RATIO >= largest]
    complete = [page for page in versions if any(document.complete for document in find_documents(page))]
    return complete[-1] if complete else max(versions, key=len)


def _attach(draft: Draft, kind: str, texts: list[str]) -> None:
    """Unnamed blocks fill the files that the page links to, or join a page that has nothing of their kind."""
    page = draft.files[PAGE]
    linked = [path for path in dict.fromkeys(LINKED.findall(page)) if kind_of(path) == kind and ".." not in path]
    missing = [path for path in linked if path not in draft.files]
    default, inline, tag = ATTACHED[kind]
    if len(missing) == 1 and texts:
        draft.files[missing[0]] = "".join(texts)
    elif missing:
        draft.files.update(zip(missing, texts, strict=False))
    elif texts and not linked and not inline.search(page) and default not in draft.files:
        draft.files[default] = "".join(texts)
        draft.files[PAGE] = f"{page}{tag}\n"
        draft.notes.append(f"the unnamed {kind} block was linked into {PAGE}")
