"""A form that stood in the page opens in a dialog, which closes once the form has been taken."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from verifier.benchmark.inject.equivalents.draft import Draft, Part, Survey
from verifier.benchmark.inject.equivalents.labels import words_of
from verifier.benchmark.inject.scene import Form, Run, Scene
from verifier.benchmark.inject.source.edits import Edit, Span
from verifier.benchmark.inject.source.markup import Element
from verifier.benchmark.inject.source.project import Source
from verifier.benchmark.trace import MOVES

PAGE_SIDE = Path(__file__).with_name("dialog.html").read_text(encoding="utf-8")
# Runs that share a line may reach it with the dialog open or shut, so both steps are harmless in either state.
OPEN = "click dialog.sheet[open] > .sheet-top > b, body:not(:has(dialog.sheet[open])) .sheet-opener"
CLOSE = "press body => Escape"
SHOWN_BY_CODE = {"v-if", "v-else", "v-else-if", "v-for", "v-show", "x-show", "hidden"}


def drafts(survey: Survey) -> Iterator[Draft]:
    for probe, index in survey.forms.items():
        form = survey.source.elements[index]
        views = [[one for one in scene.forms if one.probe == probe] for scene in survey.scenes]
        is_inline = all(len(view) <= 1 and all(one.is_inline for one in view) for view in views)
        is_root = form.parent is not None and form.parent.tag == "template" and "x-if" in form.parent.attributes
        sent = [pair for run in survey.runs.values() for pair in _submissions(run, probe)]
        if not is_inline or is_root or not sent or SHOWN_BY_CODE & set(form.attributes):
            continue
        # A form that answers in itself would take its answer away with it.
        if any(len(after.text) > len(before.text) for before, after in sent):
            continue
        if (label := words_of(sent[0][1].submit)) and (pages := list(_page_side(survey.source, form))):
            swap = {old: new for run in survey.runs.values() for old, new in _swap(run, probe)}
            part = Part(f'"{label}"', (*_wrapping(form, label), *pages), swap, frozenset({label}))
            yield Draft("The form with the button {} opens in a dialog.", (part,), _keeps_messages)


def _keeps_messages(clean: Scene, twin: Scene) -> bool:
    return set(clean.complaints) <= set(twin.complaints)


def _form(scene: Scene, probe: int) -> Form | None:
    return next((form for form in scene.forms if form.probe == probe), None)


def _submissions(run: Run, probe: int) -> Iterator[tuple[Form, Form]]:
    """The form before and after each time that it was taken and cleared."""
    for index, line in enumerate(run.trace):
        before, after = _form(run.scenes[index], probe), _form(run.scenes[index + 1], probe)
        is_sent = line.verb in MOVES and before and before.is_pointed
        if (
            is_sent
            and before
            and after
            and any(old and not new for old, new in zip(before.typed, after.typed, strict=False))
        ):
            yield before, after


def _swap(run: Run, probe: int) -> Iterator[tuple[str, str]]:
    is_open = False
    for index, line in enumerate(run.trace):
        form, after = _form(run.scenes[index], probe), _form(run.scenes[index + 1], probe)
        if form and form.is_pointed:
            if not is_open:
                yield f"\n{line.text}\n", f"\n{OPEN}\n{line.text}\n"
            is_taken = line.verb in MOVES and (not after or after.typed != form.typed)
            is_open = not is_taken
        elif not line.is_expectation and line.verb not in ("wait", "answer", "look"):
            if is_open and line.selector and form:
                yield f"\n{line.text}\n", f"\n{CLOSE}\n{line.text}\n"
            is_open = False


def _wrapping(form: Element, label: str) -> Iterator[Edit]:
    """The new controls follow the form in the source, so that a selector which meant one of its own still does."""
    named, words = "className" if form.is_jsx else "class", html.escape(label)
    opening = f'<dialog {named}="sheet">'
    closing = (
        f'<div {named}="sheet-top"><b>{words}</b>'
        f'<button type="button" {named}="sheet-closer" aria-label="Close">×</button></div></dialog>'
        f'<button type="button" {named}="sheet-opener">{words}…</button>'
    )
    if form.is_jsx:
        opening, closing = f"<>{opening}", f"{closing}</>"
    yield form.code.span.before(opening.replace('"', form.quote))
    yield _with_its_message(form).after(closing.replace('"', form.quote))


def _with_its_message(form: Element) -> Span:
    """A refusal that is shown just below the form belongs in the dialog too."""
    siblings = form.code.parent.children if form.parent and form.code.parent == form.parent.code else []
    later = [one for one in siblings if one.span.start >= form.code.span.end and one.text.strip()]
    return later[0].span if later and len(later[0].text) < 200 and later[0].says(r"(?i)\berr") else form.code.span


def _page_side(source: Source, form: Element) -> Iterator[Edit]:
    pages = [file for file in source.files if file.endswith(".html")]
    for page in [form.code.span.file] if form.code.span.file in pages else pages:
        data = source.files[page]
        end = [found.start() for found in re.finditer(rb"(?i)</body>", data)] or [len(data)]
        yield Span(page, end[-1], end[-1]).becomes(PAGE_SIDE)
