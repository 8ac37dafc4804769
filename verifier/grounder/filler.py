"""Fills in a form as a user would, and mends what the site complains of."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from verifier.contracts.evidence import Entered
from verifier.contracts.flow import FieldValue
from verifier.contracts.page import Control
from verifier.grounder.driver import Driver
from verifier.grounder.files import format_for, make_file
from verifier.grounder.pickers import choose, open_choices, unchosen_groups
from verifier.grounder.probes import PROBE_KINDS, Probes, kind_of, words_of
from verifier.language.meaning import Meaning
from verifier.language.words import content_stems, is_named, says, stems
from verifier.state.forms import Form, is_unset, label_of, still_there, submit_of
from verifier.state.text import numbers_in

MOST_ROUNDS = 40
_LEFT_ALONE = re.compile(r"coupon|promo|voucher|referral|discount code|gift card|invit\w+ code")
_CONSENT = ("agree", "accept", "terms", "consent", "confirm", "certify", "acknowledge", "understand")
_SETTINGS = (
    "status", "state", "stage", "column", "visibility", "private", "draft", "role", "method", "repeat", "recurring",
    "frequency", "currency", "country", "language", "month", "year",
)  # fmt: skip
_QUANTITY = re.compile(r"quantity|qty|how many|number of|adults|guests|tickets|seats")
_TAKEN = re.compile(r"already|conflict|overlap|unavailable|not available|taken|booked|same|different|closed|full")


def _is_free_choice(field: Control) -> bool:
    """A list of things or people to choose from, and no setting that decides where or whether a record shows."""
    is_setting = says(f"{field.name} {field.hint} {' '.join(field.options)}", *_SETTINGS)
    return field.role == "select" and len(field.options) > 2 and not is_setting


class Filler:
    """`forced` gives the value of a field that the step is about, or None for the others."""

    def __init__(self, driver: Driver, probes: Probes, meaning: Meaning, values: Sequence[FieldValue] = ()) -> None:
        self.entered: list[Entered] = []
        self.probes = probes
        self.forced: Callable[[Control], Entered | None] = lambda field: None
        self.role = ""
        self.is_refusal = False  # the values given, or repeated, are to be refused
        self.may_spoil = False  # a field that is still to come may get the bad value
        self.leaves_defaults = False  # so that a site that ignores a choice or a quantity shows it
        self._driver = driver
        self._meaning = meaning
        self._values = list(values)
        self._done: set[tuple[int, str]] = set()
        self._fixed: set[int] = set()
        self._variants: Counter[str] = Counter()

    @property
    def unused_values(self) -> list[FieldValue]:
        return self._values

    def fill(self, form: Form, thorough: bool = False, only_given: bool = False) -> Form:
        """Goes round until no field is new, as each choice may reveal more. Returns the form as it then is."""
        for _ in range(MOST_ROUNDS):
            form = still_there(form, self._driver.page) or form
            fresh = [field for field in form.fields if self._key(field) not in self._done and not field.disabled]
            given = self._given(fresh)
            if only_given:
                fresh = [field for field in fresh if field.ref in given]
            typed = [field for field in fresh if field.role in ("textbox", "slider") and not field.popup]
            if typed:
                self._type_all(typed, given, form)
            elif fresh:
                self._done.add(self._key(fresh[0]))
                self._set(fresh[0], given.get(fresh[0].ref), form, thorough)
            elif only_given or not self._use_picker(form, thorough):
                break
        return form

    def complete_the_rest(self, form: Form) -> bool:
        """Ticks, attaches and adds what a first pass leaves out. False if there was nothing more to do."""
        moves = len(self._driver.state)
        self._done -= {self._key(field) for field in form.fields if field.role in ("checkbox", "file")}
        form = self.fill(form, thorough=True)
        submit = submit_of(form, self._driver.page)
        adders = [b for b in form.buttons if b != submit and is_named(b, "create") and not b.disabled]
        for adder in adders[:2]:
            if self._key(adder) not in self._done and (submit is None or adder.ref != submit.ref):
                self._done.add(self._key(adder))
                self._driver.click(adder)
                form = self.fill(form, thorough=True)
        if len(self._driver.state) == moves and submit and submit.disabled:
            self._select_a_record()
        return len(self._driver.state) > moves

    def _select_a_record(self) -> None:
        """A button above a list may act on the rows that are ticked."""
        boxes = [c for c in self._driver.page.controls if c.role == "checkbox" and c.record and not c.covered]
        boxes = [box for box in boxes if not (box.disabled or says(box.name, "all"))]
        if boxes and not any(box.on for box in boxes):
            self._tick(boxes[0])

    def mend(self, form: Form, complaints: Sequence[str]) -> bool:
        """Gives another value to each field that is complained of. False if there is none."""
        general = " ".join(complaints).casefold()
        open_fields = [field for field in form.fields if field.ref not in self._fixed and not field.disabled]
        blamed = [field for field in open_fields if field.invalid]
        blamed = blamed or [f for f in open_fields if set(content_stems(f.name)) & set(stems(general))]
        if not blamed and (_TAKEN.search(general) or says(general, "date", "future", "past", "time")):
            timed = [field for field in open_fields if kind_of(field) in ("date", "time", "datetime-local")]
            blamed = timed or [field for field in open_fields if field.role in ("select", "combobox")][-1:]
        if not blamed and says(general, "insufficient", "exceed", "enough", "stock", "minimum", "maximum"):
            blamed = [field for field in open_fields if field.role == "textbox" and kind_of(field) == "number"]
        moves = len(self._driver.state)
        for field in blamed:
            self._variants[words_of(field)] += 1
            if field.role == "textbox" and not field.popup and not field.readonly:
                variant = self._variants[words_of(field)] - (not field.value)
                complaint = (field.invalid or general).casefold()
                variant *= not re.search(r"characters|words", complaint) or kind_of(field) not in ("text", "long")
                self.type(field, self._entry(field, self.probes.value(field, variant, complaint)))
            elif field.role in ("select", "combobox"):
                self._choose(field, "", self._variants[words_of(field)])
        return len(self._driver.state) > moves

    def type(self, field: Control, entry: Entered, look: bool = True) -> None:
        self._done.add(self._key(field))
        if self._driver.fill(field, entry.value, look):
            self._note(entry)
            if entry.bad:  # A field that corrects its value does so on being left.
                self._driver.press("Tab", field)

    def fill_loose(self, fields: Sequence[Control]) -> None:
        """Sets the given values alone, in fields that need not be of one form."""
        given = self._given(fields)
        for field in fields:
            if field.ref in given and field.role in ("textbox", "slider"):
                self._use(field, given[field.ref])
                self.type(field, given[field.ref])
            elif field.ref in given:
                self._set(field, given[field.ref], Form(0, list(fields), []), thorough=False)

    def clear(self, form: Form) -> None:
        """Empties a form's first text, if the site has given it a default."""
        for field in form.texts[:1]:
            if field.value and kind_of(field) in PROBE_KINDS:
                self.type(field, Entered(field=label_of(field), value="", was=field.value, bad=True))
            elif not field.value and not self.entered:
                self.entered.append(Entered(field=label_of(field), value="", bad=True))

    def pick(self, field: Control, wanted: str) -> None:
        self._choose(field, wanted, 0)

    def keep(self, form: Form) -> None:
        """Leaves alone all that the form already holds."""
        self._done |= {self._key(f) for f in form.fields if f.value or not (f.required or f.invalid)}

    def alter(self, field: Control) -> bool:
        """Gives the field another value than it has."""
        moves = len(self._driver.state)
        self._done.add(self._key(field))
        if field.role == "textbox":
            values = (self.probes.value(field, variant) for variant in range(3))
            self.type(field, self._entry(field, next((value for value in values if value != field.value), "7")))
        elif field.role in ("select", "combobox"):
            self._choose(field, "", 0)
        elif field.role == "slider":
            self._driver.press("ArrowRight", field)
        elif self._driver.click(field):
            self._note(Entered(field=label_of(field), value="off" if field.on else "on"))
        return len(self._driver.state) > moves

    def _given(self, fields: Sequence[Control]) -> dict[int, Entered]:
        given = {field.ref: entry for field in fields if (entry := self.forced(field))}
        for wanted in self._values:
            fits = [(self._fit(wanted, field), -index, field) for index, field in enumerate(fields)]
            fit, _, field = max(fits, key=lambda scored: scored[:2], default=(0.0, 0, None))
            numeric = [one for one in fields if one.role == "textbox" and kind_of(one) == "number"]
            if fit < 0.5 and len(numeric) == len(self._values) == 1 and numbers_in(wanted.value):
                fit, field = 1.0, numeric[0]  # The only number that is given goes in the only field for one.
            if field and fit >= 0.5 and field.ref not in given:
                is_ours = field.role == "textbox" and len(wanted.value) > 5 and kind_of(field) in PROBE_KINDS
                entry = Entered(field=label_of(field), value=wanted.value, probe=is_ours, was=field.value)
                given[field.ref] = entry.model_copy(update={"bad": self.is_refusal})
        return given

    def _fit(self, wanted: FieldValue, field: Control) -> float:
        if field.role in ("radio", "checkbox"):
            return self._meaning.nearness(wanted.value, field.name) - 0.2
        return max(self._meaning.nearness(wanted.field, text) for text in (field.name, field.placeholder, field.hint))

    def _type_all(self, fields: Sequence[Control], given: dict[int, Entered], form: Form) -> None:
        self._done |= {self._key(field) for field in fields}
        entries = [(field, given.get(field.ref) or self._usual(field, form)) for field in fields if not field.readonly]
        chosen = [(field, entry) for field, entry in entries if entry]
        for index, (field, entry) in enumerate(chosen):
            if field.ref in given:
                self._use(field, entry)
            self.type(field, entry, look=index == len(chosen) - 1)

    def _usual(self, field: Control, form: Form) -> Entered | None:
        kind = kind_of(field)
        if field.role == "slider" or (_LEFT_ALONE.search(words_of(field)) and field is not form.texts[0]):
            return None
        is_default = field.value.strip("0.$ ") != "" or (field.value and re.search(r"\bmin|discount", words_of(field)))
        is_single = self.leaves_defaults and field.value == "1" and _QUANTITY.search(words_of(field))
        # A default name such as "Untitled" is replaced, or nothing would tell our record from the others.
        if is_default and not is_single and not (kind == "text" and field is form.texts[0] and not self.entered):
            return None
        return self._entry(field, self.probes.value(field))

    def _entry(self, field: Control, value: str) -> Entered:
        is_ours = kind_of(field) in PROBE_KINDS and len(value) > 5 and not value.isdigit()
        return Entered(field=label_of(field), value=value, probe=is_ours, was=field.value)

    def _set(self, field: Control, given: Entered | None, form: Form, thorough: bool) -> None:
        if given:
            self._use(field, given)
        peers = [other for other in form.fields if field.group and other.group == field.group] or [field]
        if field.role in ("select", "combobox") or field.popup:
            wanted = given.value if given else self._role_among(field.options)
            if wanted or is_unset(field.value) or (self.role and says(field.name, "role", "type", "am")):
                self._choose(field, wanted or (self.role if field.value else ""), 0)
            elif self.leaves_defaults and _is_free_choice(field):
                self._choose(field, "", 0)
        elif field.role == "radio":
            self._done |= {self._key(peer) for peer in peers}
            named = self._role_among([peer.name for peer in peers])
            wanted_radio = field if given else next((peer for peer in peers if named and peer.name == named), None)
            if wanted_radio or not any(peer.on for peer in peers):
                self._tick(wanted_radio or field)
        elif field.role == "checkbox" and not field.on:
            is_needed = field.required or says(field.name, *_CONSENT)
            if given or is_needed or (thorough and not any(peer.on for peer in peers)):
                self._tick(field)
        elif field.role == "file" and not field.value and (thorough or field.required):
            extension = format_for(field.limits.get("accept", ""), self._driver.page, wants_table=False)
            self._driver.upload(field, make_file(self.probes.name("file"), extension, []))

    def _use_picker(self, form: Form, thorough: bool) -> bool:
        """Date pickers, stars and chips are buttons, and no fields."""
        for button in form.buttons:
            is_picker = button.popup or "calendar" in button.hint
            if is_picker and self._key(button) not in self._done and (thorough or is_unset(button.name)):
                self._done.add(self._key(button))
                self._choose(button, "", 0)
                return True
        for group in unchosen_groups(form.buttons):
            is_rating = all("star" in f"{c.hint} {c.name}".casefold() or c.name in ("★", "☆") for c in group)
            if (thorough or is_rating) and not any(self._key(member) in self._done for member in group):
                self._done |= {self._key(member) for member in group}
                self._tick(group[-2] if is_rating else group[0])
                return True
        return False

    def _choose(self, field: Control, wanted: str, skip: int) -> None:
        if self._type_into_picker(field, wanted, skip):
            return
        options = open_choices(self._driver, field)
        taken = {field.value or field.name, *(entry.value for entry in self.entered)}
        names = [name for name in options if not is_unset(name) and name != field.placeholder]
        if wanted:
            names = sorted(names, key=lambda name: -max(name == wanted, self._meaning.nearness(wanted, name)))[:1]
        elif sum(name.isdigit() for name in names) >= 6 and field.role != "select":
            # Late in a calendar's month, which is ahead of the browser's date, and after any day chosen before.
            after = max([20, *(int(value) for value in taken if value.isdigit() and 20 < int(value) < 28)])
            days = [name for name in names if name.isdigit()]
            names = [day for day in days if after < int(day) < 29] or days
        names = [name for name in names if name not in taken] or names
        if self.leaves_defaults and is_unset(field.value) and not wanted and _is_free_choice(field):
            names = names[1:] + names[:1]
        if names and choose(self._driver, field, options, names[skip % len(names)]):
            self._note(Entered(field=label_of(field), value=names[skip % len(names)], was=field.value))
        elif not options and field.type in ("text", "search") and not field.readonly:
            self.type(field, self._entry(field, self.probes.value(field)))
            self._driver.press("Tab", field)

    def _type_into_picker(self, field: Control, wanted: str, variant: int) -> bool:
        """Most calendars also take a typed date. False if this one does not keep it."""
        if field.role != "textbox" or field.readonly or kind_of(field) not in ("date", "time"):
            return False
        self.type(field, self._entry(field, wanted or self.probes.value(field, variant)))
        self._driver.press("Tab", field)
        live = self._driver.live(field)
        return live is None or bool(live.value)

    def _role_among(self, names: Sequence[str]) -> str:
        return next((name for name in names if self.role and self._meaning.nearness(self.role, name) >= 0.7), "")

    def _tick(self, control: Control) -> None:
        if self._driver.click(control):
            self.entered.append(Entered(field=control.context, value=control.name or control.hint))

    def _use(self, field: Control, entry: Entered) -> None:
        self._fixed.add(field.ref)
        self._values = [
            wanted
            for wanted in self._values
            if wanted.value != entry.value or (self._fit(wanted, field) < 0.5 and len(self._values) > 1)
        ]

    def _note(self, entry: Entered) -> None:
        earlier = next(
            (other for other in self.entered if other.field == entry.field and entry.was == other.value), None
        )
        if earlier:
            self.entered.remove(earlier)
            entry.was = earlier.was
        self.entered.append(entry)

    @staticmethod
    def _key(control: Control) -> tuple[int, str]:
        # A wizard may show each question in the same element.
        if control.popup and not control.is_field:
            return control.ref, ""  # Its label is the value chosen.
        return control.ref, control.name if control.role in ("radio", "button", "clickable") else words_of(control)
