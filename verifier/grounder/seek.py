"""Finds where a step can be done: on which view, as whom, and after what."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice

from verifier.contracts.flow import Step
from verifier.grounder.accounts import Identity
from verifier.grounder.driver import State
from verifier.grounder.steps.base import Handler, Target
from verifier.grounder.steps.by_field import ByField
from verifier.grounder.steps.looking import Open
from verifier.grounder.views import SiteMap
from verifier.language.words import actions_for, actions_making, says
from verifier.state.lists import holds_mark, listed

FOUND = 0.42
SURE = 0.62
PLAIN = 0.8
MOST_IDENTITIES = 4
_UNDOES = {"restore": "archive", "reopen": "close", "resume": "pause", "reactivate": "deactivate"}
_ENDINGS = ["resolve", "complete", "confirm"]


@dataclass(frozen=True)
class Footing:
    """A state that a step can start from."""

    state: State
    identity: Identity
    marks: tuple[str, ...] = ()
    is_guess: bool = False  # it was prepared through a control that code was not sure of


@dataclass(frozen=True)
class Find:
    footing: Footing
    site_map: SiteMap
    handler: Handler
    target: Target | None
    is_partial: bool = False

    @property
    def score(self) -> float:
        return self.target.score if self.target else 0.0


Prepare = Callable[[Footing, Step], Footing | None]


def seek(handler: Handler, footings: Iterable[Footing], prepare: Prepare, record: str | None) -> Find:
    """`prepare` does a step that the site may want done first. The best control decides; none is tried to see."""
    finds: list[Find] = []
    for footing in islice(footings, MOST_IDENTITIES):
        if find := _at_hand(handler, footing):
            return find
        finds.append(survey(handler, footing))
        if finds[-1].score >= SURE and not _lacks_record(finds[-1], record):
            return finds[-1]
    # A later identity must be clearly better than the one that the flow asked for.
    best = max(finds, key=lambda find: find.score + 0.08 * (find is finds[0]))
    if best.score < FOUND or _lacks_record(best, record) or (best.score < SURE and _needs_record(best, record)):
        for step in _prerequisites(handler.step, record):
            prepared = prepare(finds[0].footing, step)
            find = survey(handler, prepared) if prepared else best
            if find.score >= FOUND and (find.score > best.score + 0.05 or _lacks_record(best, record)):
                return find
    if best.score < FOUND and handler.step.do == "act":
        by_field = [survey(ByField(handler.scene, handler.task), find.footing) for find in finds]
        return max([best, *by_field], key=lambda find: find.score)
    return best


def survey(handler: Handler, footing: Footing) -> Find:
    handler.task = replace(handler.task, marks=footing.marks)
    atlas = handler.scene.atlas
    site_map = atlas.glance(footing.state) if handler.is_local else atlas.map_of(footing.state, footing.marks)
    handler.site_map = site_map
    targets = filter(None, map(handler.best_in, site_map.views))
    return Find(footing, site_map, handler, max(targets, key=lambda target: target.score, default=None))


def _at_hand(handler: Handler, footing: Footing) -> Find | None:
    """A step that goes on with our record, on the view that lists it, needs no new map."""
    if not footing.marks or handler.step.do not in ("create", "edit", "delete", "search"):
        return None
    handler.task = replace(handler.task, marks=footing.marks)
    handler.site_map = site_map = handler.scene.atlas.glance(footing.state)
    view = site_map.views[0]
    target = handler.best_in(view) if listed(view.page, footing.marks) and not view.page.dialog else None
    if not target or target.score < (SURE if target.record else PLAIN):
        return None
    is_ours = target.record is None or holds_mark(target.record.text, footing.marks)
    return Find(footing, site_map, handler, target, is_partial=True) if is_ours else None


def on_another_record(find: Find) -> Find | None:
    """The same control, for a record whose state may allow what this one's does not."""
    target = find.target
    if not (target and target.record and target.control) or holds_mark(target.record.text, find.footing.marks):
        return None
    handler = copy(find.handler)
    handler.task = replace(handler.task, avoids=target.record.title)
    twin = max(filter(None, map(handler.best_in, find.site_map.views)), key=lambda other: other.score, default=target)
    is_same = twin.control and (twin.control.name, twin.control.hint) == (target.control.name, target.control.hint)
    is_other = twin.record and twin.record.title != target.record.title
    return replace(find, handler=handler, target=twin) if is_same and is_other else None


def widened(find: Find) -> Find:
    """With the whole map, of which a partial find has seen the first view."""
    if not (find.is_partial and find.target):
        return find
    site_map = find.handler.scene.atlas.map_of(find.footing.state, find.footing.marks)
    find.handler.site_map = site_map
    return replace(find, site_map=site_map, target=replace(find.target, view=site_map.views[0]), is_partial=False)


def _lacks_record(find: Find, record: str | None) -> bool:
    needs_list = isinstance(find.handler, Open) or (find.handler.step.do == "search" and not _is_sitewide(find))
    return record is not None and needs_list and not (find.target and find.target.collection)


def _is_sitewide(find: Find) -> bool:
    return bool(find.target and find.target.control and find.target.control.zone == "nav")


def _needs_record(find: Find, record: str | None) -> bool:
    """A weak match may be the control of another list, while the subject's own is still empty."""
    named = max(map(find.handler.topic.of_name, find.site_map.views))
    return bool(record) and named >= 0.8


def _prerequisites(step: Step, record: str | None) -> Iterator[Step]:
    actions = {*actions_for(step.verb), *actions_making(step.subject)}
    if step.do in ("register", "sign_in", "sign_out", "press", "reload"):
        return
    is_checkout = "buy" in actions or says(f"{step.verb} {step.subject}", "coupon", "cart")
    if is_checkout and step.verb != "add to cart":
        yield Step(do="act", verb="add to cart", aliases=["add"])
    if undone := _UNDOES.get(step.verb) or (step.verb.startswith("un") and step.verb[2:]):
        yield Step(do="act", verb=undone, subject=step.subject, aliases=_ENDINGS * (undone == "close"))
    if record is not None:
        yield Step(do="create", subject=record or step.subject, aliases=step.aliases if step.do != "act" else [])
    if step.do == "act" and actions & {"start", "complete"}:
        yield Step(do="act", verb="enroll", aliases=["join", "start learning"])
    if step.do in ("create", "act", "download") and record is None:
        yield Step(do="create")  # What belongs to a record, such as a comment, needs that record.
