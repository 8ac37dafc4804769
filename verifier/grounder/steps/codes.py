"""Applying a discount code, which has to be one that the site shows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.contracts.evidence import Attempt, Entered
from verifier.contracts.page import Control, Record
from verifier.grounder.bad_input import Case
from verifier.grounder.steps.acting import Act
from verifier.grounder.steps.base import Target, usable
from verifier.grounder.views import SiteMap, View
from verifier.language.words import is_named, says
from verifier.state.forms import Form, form_of, is_button, label_of, still_there, submit_of

MOST_CODES = 3
CODE_WORDS = ("coupon", "promo", "voucher", "discount code", "gift card")
_CODE = re.compile(r"\b[A-Z]{3,}-?\d{1,4}[A-Z]*\b|\b[A-Z]{6,}\b")
_SPENT = re.compile(r"\b(expired|disabled|inactive|exhausted|used up|paused|revoked|depleted)\b", re.IGNORECASE)


class Code(NamedTuple):
    text: str
    record: Record  # what the site says of it

    @property
    def is_spent(self) -> bool:
        return bool(_SPENT.search(self.record.text))


class ApplyCode(Act):
    def targets(self, view: View) -> Iterator[Target]:
        controls = usable(view)
        for index, field in enumerate(controls):
            button = next((c for c in controls[index + 1 : index + 3] if is_button(c)), None)
            if _takes_code(field) and button and is_named(button, "apply", "submit", "create"):
                form = form_of(view.page, field) or Form(0, [field], [button])
                yield Target(1.1 if is_named(button, "apply") else 0.6, view, self, button, form=form)
        yield from super().targets(view)

    def cases(self) -> list[Case]:
        return [Case(self.step.input)]

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        if not (target.form and target.control):
            return super().perform(target, attempt, case)
        is_bad, state = case.input != "valid", self.driver.state
        known = [code for code in codes_on(self.site_map) if code.is_spent == is_bad]
        unknown = self.probes.name("code").replace(" ", "").upper()
        codes = [Code(given.value, Record(ref=0, title=given.value, cells=[])) for given in self.step.values[:1]]
        for code in (codes or known or [Code(unknown, Record(ref=0, title=unknown, cells=[]))])[:MOST_CODES]:
            self.driver.restore(state)
            finisher = self.finisher(attempt, Case(), "apply")
            entry = Entered(field="code", value=code.text, bad=is_bad or self.task.is_refusal)
            finisher.filler.forced = lambda field, entry=entry: entry if _takes_code(field) else None  # type: ignore[misc]
            attempt.opened, attempt.record = attempt.before, code.record
            finisher.submit_once(target.form, target.control)
            if is_bad or not finisher.obstacle:
                break
        deed, is_means, _ = self.step.verb.partition(" with ")  # "pay with a coupon"
        if is_means and not finisher.obstacle and (form := still_there(target.form, self.driver.page)):
            finisher.from_form(form, submit_of(form, self.driver.page, [deed]))
        return self.conclude(finisher)


def codes_on(site_map: SiteMap) -> list[Code]:
    """Percentages come first, as they leave the most to get wrong."""
    codes: dict[str, Code] = {}
    pages = [view.page for view in site_map.views]
    for page in sorted(pages, key=lambda page: not says(" ".join(page.headings[:2]), *CODE_WORDS)):
        records = [r for c in page.collections for r in c.records if says(f"{c.heading} {r.text}", *CODE_WORDS, "off")]
        texts = [*page.lines, *page.frame, *(f"{c.name} {c.placeholder}" for c in page.controls)]
        hints = [Record(ref=0, title=text, cells=[text]) for text in texts if says(text, *CODE_WORDS, "code", "try")]
        for record in (*records, *hints):
            found = _CODE.findall(record.title) if record.ref == 0 else _CODE.findall(record.text)[:1]
            for text in found:
                codes.setdefault(text, Code(text, record if len(found) == 1 else Record(ref=0, title=text, cells=[])))
    return sorted(codes.values(), key=lambda code: (not any(map(str.isdigit, code.text)), "%" not in code.record.text))


def _takes_code(field: Control) -> bool:
    return field.role == "textbox" and says(f"{label_of(field)} {field.placeholder}", *CODE_WORDS, "enter code")
