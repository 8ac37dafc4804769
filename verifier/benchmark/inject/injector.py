"""Fills one site with injected variants."""

import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

from verifier.benchmark.finding import load_any
from verifier.benchmark.inject import probes
from verifier.benchmark.inject.equivalents.draft import Survey
from verifier.benchmark.inject.equivalents.search import EquivalentSearch
from verifier.benchmark.inject.faults.kinds import find_slips
from verifier.benchmark.inject.faults.search import FaultSearch
from verifier.benchmark.inject.shelf import Shelf
from verifier.benchmark.inject.source.project import Source
from verifier.benchmark.inject.workshop import Workshop
from verifier.benchmark.qualify import qualify_site
from verifier.benchmark.record import standings
from verifier.benchmark.site import CLEAN, Injected, Site
from verifier.benchmark.stage import Stage
from verifier.contracts.base import digest
from verifier.errors import BadInput
from verifier.settings import Settings


@dataclass(frozen=True)
class Order:
    faults: int = 8
    equivalents: int = 2
    seed: int = 0


@dataclass(frozen=True)
class Outcome:
    injected: Injected  # All that the site now has.
    tries: int = 0


def open_stage(settings: Settings) -> Stage:
    return Stage(settings, probes.SCRIPT)


def inject_site(site: Site, stage: Stage, order: Order) -> Outcome:
    """Keeps what is there, and needs no browser if the site is full or the same search has been made before."""
    if site.fails:
        raise BadInput(f"{site.folder} fails a check, and only a working site can have twins")
    if (standing := standings(site)[CLEAN]) != "qualified":
        raise BadInput(f"{site.folder} is not qualified ({standing}); run `webgrader bench qualify --site {site.name}`")
    site = _without_outdated(site, stage)
    shelf = Shelf(site)
    lacks_faults = len(shelf.injected.faults) < order.faults
    if not lacks_faults and len(shelf.injected.equivalents) >= order.equivalents:
        return Outcome(shelf.injected)
    source = Source.of(site.app)
    slips = find_slips(source)
    search = digest(shelf.record.variants[CLEAN].digest, repr(order), repr(slips))
    if shelf.notes.search == search:
        return Outcome(shelf.injected)

    forms = {probes.on_form(element): index for index, element in enumerate(source.elements) if element.is_form}
    placed = list(dict.fromkeys([*forms, *(slip.probe for kind in slips.values() for slip in kind if slip.probe)]))
    with tempfile.TemporaryDirectory(prefix="webgrader-") as scratch:
        workshop = Workshop(site, source, stage, Path(scratch))
        runs = workshop.survey(placed)
        if len(runs) < len(workshop.traces):
            raise BadInput(f"{site.folder} no longer passes its traces; run `webgrader bench qualify --again`")
        seed = f"{order.seed} {site.name}"
        for twin in FaultSearch(workshop, shelf, slips, placed, runs).twins(order.faults, random.Random(seed)):
            shelf.add(twin)
        survey = Survey(source, site.spec.requirement, runs, dict(enumerate(forms.values())))
        for twin in EquivalentSearch(workshop, shelf, survey).twins(order.equivalents, random.Random(seed)):
            shelf.add(twin)
    shelf.note_search(search)
    return Outcome(shelf.injected, workshop.tries)


def _without_outdated(site: Site, stage: Stage) -> Site:
    """After a change to the app or its traces, an injected variant that can no longer be proved makes room."""

    def unproved() -> list[str]:
        return [name for name, word in standings(site).items() if word != "qualified" and site.recipe(name)]

    if not unproved():
        return site
    qualify_site(site, stage)
    shelf = Shelf(site)
    for variant in unproved():
        shelf.remove(variant)
    return load_any(site.folder)
