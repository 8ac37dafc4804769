"""Moves a list's records about, which shows up a site that knows a record by its place on the screen."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.contracts.evidence import Attempt
from verifier.contracts.flow import Step
from verifier.grounder.bad_input import Case
from verifier.grounder.seek import SURE
from verifier.grounder.steps.base import DoesNotApply, Target, Task
from verifier.grounder.steps.finding import Filter, Search, Sort
from verifier.grounder.views import SiteMap
from verifier.state.changes import has_overlay, same_place
from verifier.state.lists import alike


def rearrangements(target: Target) -> Iterator[Target]:
    """The search, filter and sorter of the list that holds the target's record."""
    handler, view = target.handler, target.view
    if not target.collection or len(alike(target.collection, view.page)) < 2:
        return
    for do, kind in (("search", Search), ("filter", Filter), ("sort", Sort)):
        finder = kind(handler.scene, Task(Step.model_validate({"do": do, "subject": handler.step.subject})))
        finder.site_map = SiteMap((), [view])
        way = finder.best_in(view)
        if way and way.score >= SURE and way.collection and way.collection.shape == target.collection.shape:
            yield way


def displaced(target: Target, way: Target) -> Target:
    """Rearranges the list, and aims the target's control at a record that now stands where another stood."""
    assert target.collection and target.control
    driver, earlier = target.handler.driver, target.handler.driver.page
    titles = [record.title for record in alike(target.collection, earlier)]
    way.handler.perform(way, Attempt(), Case())
    page = driver.page
    if not same_place(earlier, page) or has_overlay(page):
        raise DoesNotApply
    moved = [
        record.ref
        for record, former in zip(alike(target.collection, page), titles, strict=False)
        if record.title != former and titles.count(record.title) == 1
    ]
    for other in target.handler.targets(replace(way.view, page=page)):
        if other.record and other.record.ref in moved and other.control and other.control.look == target.control.look:
            return other
    raise DoesNotApply
