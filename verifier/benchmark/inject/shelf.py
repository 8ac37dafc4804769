"""The injected variants in a site's folder: injected.toml, their patches and their proofs."""

from itertools import count
from pathlib import Path

import tomli_w

from verifier.benchmark.inject.workshop import Twin
from verifier.benchmark.record import Injection, load_record, save_record
from verifier.benchmark.site import INJECTED_FILE, Fault, Injected, Site, read_toml

# A patch and its label cannot be renamed into place at one instant. So the new labels are first written whole under
# this name, and from then on `settle` can finish the change.
PENDING = f"{INJECTED_FILE}.next"


class Shelf:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.injected = _labels(site.folder / INJECTED_FILE)
        self.record = load_record(site)
        self.notes = self.record.injection = self.record.injection or Injection()

    def add(self, twin: Twin) -> None:
        label, taken = twin.label, {*self._site.variants, *_variants(self.injected)}
        kind = "faults" if isinstance(label, Fault) else "equivalents"
        names = (f"{label.recipe.replace('_', '-')}-{number}" for number in count(1))
        name = next(name for name in names if f"{kind}/{name}" not in taken)
        variant = f"{kind}/{name}"
        if isinstance(label, Fault):
            self.injected.faults[name] = label
            self.notes.ways[variant] = twin.way
        else:
            self.injected.equivalents[name] = label
        self.record.variants[variant] = twin.proof
        (self._site.folder / kind).mkdir(exist_ok=True)
        (self._site.folder / f"{variant}.part").write_bytes(twin.patch)
        self._save()

    def remove(self, variant: str) -> None:
        kind, _, name = variant.partition("/")
        del (self.injected.faults if kind == "faults" else self.injected.equivalents)[name]
        self.record.variants.pop(variant, None)
        self.notes.ways.pop(variant, None)
        self.notes.search = ""
        self._save()

    def note_search(self, search: str) -> None:
        self.notes.search = search
        save_record(self._site, self.record)

    def _save(self) -> None:
        save_record(self._site, self.record)
        draft = self._site.folder / f"{INJECTED_FILE}.part"
        labels = {"version": self.injected.version} | self.injected.model_dump(exclude_defaults=True)
        draft.write_text(tomli_w.dumps(labels), encoding="utf-8")
        try:
            draft.replace(self._site.folder / PENDING)
            settle(self._site.folder)
        except KeyboardInterrupt:
            settle(self._site.folder)
            raise


def settle(folder: Path) -> None:
    """Finishes a change that has begun, if there is one."""
    if not (folder / PENDING).exists():
        return
    old, new = (_variants(_labels(folder / name)) for name in (INJECTED_FILE, PENDING))
    for variant in new - old:
        if (folder / f"{variant}.part").exists():
            (folder / f"{variant}.part").replace(folder / f"{variant}.patch")
    for variant in old - new:
        (folder / f"{variant}.patch").unlink(missing_ok=True)
    (folder / PENDING).replace(folder / INJECTED_FILE)


def _labels(path: Path) -> Injected:
    return read_toml(Injected, path) if path.exists() else Injected()


def _variants(injected: Injected) -> set[str]:
    return {f"faults/{name}" for name in injected.faults} | {f"equivalents/{name}" for name in injected.equivalents}
