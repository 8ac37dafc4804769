"""Whether the things on the site are those that were asked for. This takes all of a site's steps together."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verifier.contracts.flow import Plan, Step
from verifier.judge.answer import Answer, unknown
from verifier.judge.checks.own_record import own_changes
from verifier.judge.checks.subjects import has_its_fields, rows_of
from verifier.judge.lexicon import verb_of
from verifier.judge.question import ALIKE
from verifier.language.english import is_english
from verifier.language.meaning import Meaning
from verifier.language.words import content_stems, says, stems
from verifier.state.forms import forms_on, label_of
from verifier.state.rows import is_control
from verifier.state.text import quote
from verifier.state.transition import Transition

MOST_VIEWS = 8
NEAR_ENOUGH = 0.4  # An honest site's data bears on its requirement only loosely.
_ON_RECORDS = ("open", "pick", "create", "edit", "delete", "act", "search", "filter", "sort", "drag")


class Finding(NamedTuple):
    claim: str
    answer: Answer
    steps: list[Transition]


class Identity:
    def __init__(self, plan: Plan, meaning: Meaning, steps: Sequence[Transition]) -> None:
        self._plan, self._meaning = plan, meaning
        self._all = steps
        self._steps = [step for step in steps if step.step.do in _ON_RECORDS and step.step.input == "valid"]

    def of(self, step: Transition) -> Iterator[Finding]:
        if step.step.do in ("register", "sign_in", "sign_out"):
            return
        yield from self._topic
        if step in self._steps:
            yield from (*self._fields(step), *self._own_list(step), *self._own_effect(step))

    def _fields(self, step: Transition) -> Iterator[Finding]:
        subject = next((one for one in self._plan.subjects if one.name == step.step.subject), None)
        subject = subject or next(
            (one for one in self._plan.subjects if _head(one.name) == _head(step.step.subject)), None
        )
        if subject:
            needs_all = step.step.do == "create"
            steps = [other for other in self._steps if _head(other.step.subject) == _head(subject.name)]
            steps.sort(key=lambda other: other.step.do != "create")
            fields = ", ".join(field.name for field in subject.fields)
            share = "the form or the record has each of" if needs_all else "it shows some of"
            claim = f"what the steps worked on is a real '{subject.name}', and {share}: {fields}"
            yield Finding(claim, has_its_fields(subject, steps, self._meaning, needs_all), steps[:2])

    @cached_property
    def _topic(self) -> list[Finding]:
        """Any list can be searched and sorted, so a site about something else must not pass for it."""
        seen = (view for step in self._all for one in step.differences for view in (step.before, one.new))
        views = list({(view.name, view.page.url, *view.page.headings[:1]): view for view in seen}.values())
        texts = [" ".join([*view.page.frame, *view.page.headings, *view.lines])[:600] for view in views[:MOST_VIEWS]]
        prompts = (control.placeholder for view in views for control in view.page.controls)
        words = {stem for text in (*(view.text for view in views), *prompts) for stem in stems(text)}
        names = {step.step.subject for step in self._steps} - {""}
        steps = (one.step for one in self._steps)
        unnamed = sorted(
            names - {s.subject for s in steps if any(_head(name) in words for name in (s.subject, *s.aliases[:2]))}
        )
        is_near = (self._meaning.aboutness(self._plan.requirement, text) >= NEAR_ENOUGH for text in texts)
        if 3 * len(unnamed) < 2 * len(names) or not names or any(is_near) or not is_english(" ".join(texts)):
            return []
        why = f"nothing shows that the site is about {', '.join(map(quote, unnamed[:3]))}"
        claim = "the site is about what the requirement describes, and not about something else"
        return [Finding(claim, unknown(why, self._steps[0].ids), self._steps[:2])]

    def _own_list(self, step: Transition) -> Iterator[Finding]:
        """One list cannot be the customers and the orders too, unless its records say which they are."""
        own, subject = {row.text for row in rows_of(step)}, step.step.subject
        claim = f"the site has records of the kind '{subject}', and not just one plain list under many names"
        for other in (one for one in self._steps if own and self._are_apart(step.step, one.step)):
            is_first = other in takewhile(lambda one: one is not step, self._steps) or self._has_its_word(other)
            is_shared = len(own & {row.text for row in rows_of(other)}) >= max(min(2, len(own)), len(own) - 1)
            if is_shared and is_first and step.step.do == other.step.do != "act" and not self._has_its_word(step):
                why = f"the records taken for {quote(subject)} are those of {quote(other.step.subject)}"
            elif not is_shared and _bare_design(step) == _bare_design(other) is not None:
                why = f"{quote(subject)} and {quote(other.step.subject)} are alike lists of bare names"
            else:
                continue
            yield Finding(claim, unknown(why, step.ids), [step, other])
            return

    def _are_apart(self, a: Step, b: Step) -> bool:
        """A view may go by two names, and 'record' may be any subject."""
        declared = {subject.name for subject in self._plan.subjects}
        if not all(one.subject and (one.do != "open" or one.subject in declared) for one in (a, b)):
            return False
        return a.subject.split()[-1] != b.subject.split()[-1] and self._meaning.nearness(a.subject, b.subject) < ALIKE

    def _has_its_word(self, step: Transition) -> bool:
        options = [option for c in (step.filled or step.before).page.controls for option in c.options]
        texts = (*options, *(text for row in rows_of(step) for text in (*row.parts, *row.headers)))
        return any(says(text, step.step.subject) for text in texts if len(text) < 30)

    def _own_effect(self, step: Transition) -> Iterator[Finding]:
        """Approving and rejecting cannot do the same thing, in whatever language."""
        verb, own = verb_of(step.step), _result(step)
        words = [word for one in verb.consequences for word in one.words] if verb and verb.never else []
        if step.step.do != "act" or not own or any(says(fact, *words) for fact in own):
            return
        for other in (one for one in self._steps if one.step.do == "act"):
            rival = verb_of(other.step)
            if rival and set(rival.never) & set(words) and _result(other) == own:
                why = f"{quote(step.step.verb)} and {quote(other.step.verb)} both lead to {quote(min(own))}"
                claim = f"'{step.step.verb}' leaves its record in the state that the word means"
                yield Finding(claim, unknown(why, (*step.ids, *other.ids)), [step, other])
                return


def _head(subject: str) -> str:
    return "".join(content_stems(subject)[-1:])


def _bare_design(step: Transition) -> tuple[object, ...] | None:
    """All that there is to a list whose records are only names."""
    rows = rows_of(step)
    if not (rows and rows[0].controls) or any(len(row.parts) > 1 for row in rows):
        return None
    fields = (label_of(field) for form in forms_on(step.before.page) for field in form.fields)
    return rows[0].shape, *sorted(fact for fact in rows[0].facts if is_control(fact)), *fields


def _result(step: Transition) -> set[str]:
    return {fact for _, edit in own_changes(step) for fact in edit.gained if not is_control(fact)}
