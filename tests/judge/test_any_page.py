"""A site controls every string, so a check that raised would let it void its own job."""

import random
from typing import get_args

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.judge.build import OURS, did, flow, page, that
from tests.judge.test_referee import Session, referee
from verifier.contracts.evidence import Download, Events
from verifier.contracts.flow import Attribute, Consequence, Relation, Subject

WORDS = [
    "", " ", "~", "~Lamp~", "·", "-", "#", "…", "{}", "{0}", "(", "\\", "\0", "İß", "²", "٣", "😀", "x" * 200, "NaN",
    "Lamp", "Oak chair", "Name", "Price", "Pending", "Approved", "Rejected", "Deleted", "Done", "Next", "Sign in", OURS,
    "Total", "Subtotal", "Average", "Discount", "Tax", "Balance", "seats left", "likes", "Cart", "My products",
    "Saved successfully!", "Name is required", "No products yet", "Coming soon", "Under $5", "Newest", "just now",
]  # fmt: skip
VALUES = [
    "0", "1", "2", "6", "-5", "0.0", "999999999999999", "0.00000000000000000001", "$0", "$6.00", "$12.50", "1.234,50 €",
    "0%", "20%", "-100%", "0 of 0", "3 of 4", "0 min", "0 days", "2 h", "1h30", "25:00", "10:30", "29 Feb",
    "03/04/2025", "2025-01-15", "1.2k",
]  # fmt: skip
STEPS = [
    "open",
    "pick",
    "create",
    "edit",
    "delete",
    "search",
    "filter",
    "sort",
    "sign_in",
    "download",
    "drag",
    "upload",
]
VERBS = ["approve", "like", "add to cart", "book", "enroll", "calculate", "check out", "share", "frobnicate"]
KINDS = get_args(Consequence.model_fields["kind"].annotation)
CLAIMS = [
    *(that(relation, "total", text="Lamp", expression="{price} / {total}") for relation in get_args(Relation)),
    *(that(relation) for relation in ("totals_add_up", "shown")),
    that("number_moves", "likes"),
    *(that("state_changed", consequences=[Consequence(kind=kind, words=["cart"])]) for kind in KINDS),
]
PRODUCT = Subject(name="product", fields=[Attribute(name="price", kind="money"), Attribute(name="status")])


class Site:
    """Pages that are mostly like one another, since unlike ones leave most checks at their first line."""

    def __init__(self, seed, odd=()):
        self.random = rng = random.Random(seed)
        self.words = [*rng.sample(WORDS, 12), *odd]
        self.width = rng.randint(1, 4)
        self.columns = " | ".join(self.word() for _ in range(self.width)) if rng.random() < 0.4 else ""
        self.name = self.word()
        self.lines = [self.row() for _ in range(rng.randint(0, 4))] + self.some(self.line, 5)

    def some(self, make, most):
        return [make() for _ in range(self.random.randint(0, most))]

    def word(self):
        return self.random.choice(self.words)

    def text(self):
        word, value = self.word(), self.random.choice(VALUES)
        return self.random.choice([word, word, value, value, f"{word}: {value}", f"{value} {word}"])

    def control(self):
        return self.random.choice(["[x]", "[ ]", f"[{self.text()}]", f"[{self.word()}={self.text()}]", "[a=b/]"])

    def row(self):
        cells = [self.text() for _ in range(self.width + (self.random.random() < 0.1))]
        return f"* {' | '.join(cells)} {''.join(self.some(self.control, 2))}"

    def line(self):
        return self.random.choice([self.text, self.text, self.text, self.row, self.control, lambda: "# Cart"])()

    def page(self):
        rng, lines = self.random, list(self.lines)
        for _ in range(rng.randint(0, 2)):
            at = rng.randint(0, len(lines))
            cells = "".join(lines[at : at + 1]).split(" | ")
            edited = " | ".join([*cells[:-1], self.text()])
            lines[at : at + rng.randint(0, 1)] = rng.choice([[], [self.row()], [self.line()], [edited]])
        rare = {
            key: self.some(self.text, 2)
            for key in ("notices", "dialog", "frame", "restless", "charts")
            if rng.random() < 0.15
        }
        name = self.name if rng.random() < 0.8 else self.word()
        shot = page(*lines, name=name, columns=self.columns, first_ref=rng.randint(1, 3), **rare)
        shot.chart_labels = [[self.text(), *self.some(self.text, 2)] for _ in shot.charts]
        for part in (*shot.collections, *shot.controls):
            part.floating = rng.random() < 0.1
        for collection in shot.collections:
            collection.shape = rng.choice([collection.shape, collection.shape, "alike"])
            for record in collection.records:
                record.title = rng.choice(record.cells) if rng.random() < 0.1 else record.title
        return shot

    def maybe(self):
        return self.page() if self.random.random() < 0.4 else None

    def step(self, what):
        rng, before = self.random, self.page()
        rows = sum(len(collection.records) for collection in before.collections)
        typed = {
            self.word(): rng.choice([OURS, "6", "-5", "2025-01-15", self.text()]) for _ in range(rng.randint(0, 3))
        }
        files = self.some(lambda: Download(name=self.text(), size=rng.choice([0, 50, 999]), text=self.text()), 1)
        return did(
            what, before, self.page(), on=rng.randrange(rows) if rows and rng.random() < 0.8 else None,
            typed=typed, was={field: self.text() for field in typed}, bad=self.word(), control=self.word(),
            opened=self.maybe(), filled=self.maybe(), reloaded=self.maybe(), stored=self.word(),
            others=self.some(lambda: (self.maybe(), self.page()), 2), options=self.some(self.text, 3),
            events=Events(messages=self.some(self.text, 1), downloads=files), form_stayed=rng.random() < 0.2,
        )  # fmt: skip

    def flow(self):
        rng = self.random
        steps = [*(f"{do} product" for do in STEPS), *(f"act product: {verb}" for verb in VERBS)]
        first, what = rng.choice(steps), rng.choice(steps)
        made = flow("any", [self.step(first), self.step(what)], *CLAIMS)
        second, trace = self.step(what), made.evidence.steps[1]
        made.evidence.observations += second.observations
        trace.rearranged = second.attempt
        trace.attempts += [second.attempt] * rng.randint(0, 1)
        return made


def judge_any(judge, seed, odd=()):
    return judge(Site(seed, odd).flow(), subjects=[PRODUCT], referee=referee(Session("unknown"), True, b"png"))["any"]


@settings(max_examples=20, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.integers(0, 2**32), st.lists(st.text(max_size=12), max_size=3))
def test_any_evidence_gets_a_verdict(judge, seed, odd):
    assert judge_any(judge, seed, odd).verdict == "FAIL"
