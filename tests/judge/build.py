"""Snapshots, attempts and evidence from terse descriptions."""

import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from verifier.browser.figures import FigureLine, figures_in
from verifier.contracts.evidence import Attempt, Entered, Events, Evidence, Observation, StepTrace
from verifier.contracts.flow import Contract, Plan, Postcondition, Step
from verifier.contracts.page import Collection, Control, Record, Snapshot
from verifier.judge import Judge
from verifier.judge.checks.table import check
from verifier.judge.question import Question
from verifier.state.transition import Transition, views_of

OURS = "Zorvik Quelm"  # What we type is marked as a probe if it starts so.
_CONTROL = re.compile(r"\s*\[([^\]]*)\]")
_ids = count(1)


def page(*lines, name="Products", columns="", first_ref=1, **rest) -> Snapshot:
    """`* Lamp | $12 [Delete]` is a row, `# Cart` starts another list, and any other line is text.

    `[x]` and `[ ]` are checkboxes, `[Price=12]` is a field of the page's form, and `[Size=S/M]` a select that shows S.
    """
    refs = count(first_ref)
    shot = Snapshot(url=f"/{name.lower()}", headings=[name], lines=[name], **rest)
    numbered, heading, listing = [], name, None
    for line in lines:
        text, owner = _CONTROL.sub("", line).strip(), 0
        cells = [cell.strip() for cell in text.removeprefix("*").removeprefix("#").split("|")]
        if line.startswith("#"):
            heading, listing = cells[0], None
            shot.headings.append(heading)
        elif line.startswith("*"):
            if listing is None:
                headers = columns.split(" | ") if columns and heading == name else []
                listing = Collection(ref=next(refs), heading=heading, shape=heading, columns=headers, records=[])
                shot.collections.append(listing)
                shot.lines += headers
            owner = next(refs)
            listing.records.append(Record(ref=owner, title=cells[0], cells=cells))
        shot.controls += [_control(next(refs), label, owner) for label in _CONTROL.findall(line)]
        shot.lines += filter(None, cells)
        for above, cell in zip(["", *cells], cells, strict=False) if not (owner and listing.columns) else ():
            numbered.append(FigureLine(text=cell, caption=above, record=owner, holders=[owner]))
    shot.figures = figures_in(numbered)
    return shot


def _control(ref, label, record) -> Control:
    name, is_field, value = label.partition("=")
    own = {"ref": ref, "record": record, "form": 0 if record else 9999}
    if label in ("x", " "):
        return Control(role="checkbox", on=label == "x", **own)
    if "/" in value:
        return Control(role="select", name=name, value=value.split("/")[0], options=value.split("/"), **own)
    if is_field:
        return Control(role="textbox", name=name, value=value, type="password" if name == "Password" else "text", **own)
    return Control(role="button", name=name, **own)


class Done(NamedTuple):
    """One attempt at a step, with all that it saw."""

    step: Step
    attempt: Attempt
    observations: list[Observation]

    def transition(self) -> Transition:
        return Transition(self.step, self.attempt, views_of(self.observations))


def did(
    what: str,
    before: Snapshot,
    after: Snapshot,
    *,
    on: str | int | None = None,
    typed: Mapping[str, str] | None = None,
    was: Mapping[str, str] | None = None,
    bad: str = "",
    opened: Snapshot | None = None,
    filled: Snapshot | None = None,
    others: Sequence[tuple[Snapshot | None, Snapshot]] = (),
    reloaded: Snapshot | None = None,
    stored: str = "",
    said: str = "",
    events: Events | None = None,
    step: Mapping[str, object] | None = None,
    **attempt,
) -> Done:
    """`what` is "create product" or "act request: approve". `on` is a row's title or index, and `bad` a field."""
    observations = []

    def see(shot, moment, **more):
        if shot is None:
            return ""
        view, storage = "".join(shot.headings[:1]), {"app": stored} if stored else {}
        seen = Observation(id=f"o{next(_ids)}", step=0, moment=moment, view=view, page=shot, storage=storage, **more)
        observations.append(seen)
        return seen.id

    do, _, rest = what.partition(" ")
    subject, _, verb = rest.partition(": ")
    records = [record for collection in before.collections for record in collection.records]
    entered = [
        Entered(
            field=field, value=value, probe=value.startswith(OURS), was=(was or {}).get(field, ""), bad=field == bad
        )
        for field, value in (typed or {}).items()
    ]
    first = see(before, "before")
    last = see(after, "after", events=events or Events(messages=[said] if said else []))
    made = Attempt(
        record=None if on is None else records[on] if isinstance(on, int) else {r.title: r for r in records}[on],
        collection=records[0].ref if records else 0,
        entered=entered,
        before=first,
        after=last,
        opened=see(opened, "opened"),
        filled=see(filled, "filled"),
        elsewhere=[(see(old, "before"), see(new, "elsewhere")) for old, new in others],
        reloaded=[(last, see(reloaded, "reloaded"))] if reloaded else [],
        **{"control": verb.capitalize() or "Save", **attempt},
    )
    return Done(Step(do=do, subject=subject, verb=verb, input=made.input, **step or {}), made, observations)


def answer_to(meaning, claim, *attempts: Done, earlier=(), again=None, requirement=""):
    """`claim` is a relation or a Postcondition."""
    steps, past = ([done.transition() for done in some] for some in (attempts, earlier))
    return check(Question(_claim(claim), steps, meaning, requirement, past, again and again.transition()))


def kind_of(answer) -> str:
    """With a question mark if a model would be asked to settle it."""
    return answer.kind + "?" * bool(answer.doubt)


def that(relation, subject="", **rest) -> Postcondition:
    return Postcondition(relation=relation, subject=subject, **rest)


def _claim(claim) -> Postcondition:
    return that(claim) if isinstance(claim, str) else claim


class Flow(NamedTuple):
    contract: Contract
    evidence: Evidence


def flow(name: str, steps: Done | list[Done], *claims, weight=2, **contract) -> Flow:
    """Its last step is its target."""
    steps = [steps] if isinstance(steps, Done) else steps
    traces = [StepTrace(index=index, status="done", attempts=[done.attempt]) for index, done in enumerate(steps)]
    planned = Contract(
        id=name, title=name, weight=weight, steps=[done.step for done in steps], target=len(steps) - 1,
        postconditions=[_claim(claim) for claim in claims], **contract,
    )  # fmt: skip
    return Flow(planned, Evidence(flow=name, steps=traces, observations=[o for d in steps for o in d.observations]))


def verdicts_of(meaning, *flows: Flow, requirement="A shop that lists products.", referee=None, **plan):
    planned = Plan(requirement=requirement, flows=[one.contract for one in flows], **plan)
    return Judge(planned, meaning, referee).verdicts({one.contract.id: one.evidence for one in flows})
