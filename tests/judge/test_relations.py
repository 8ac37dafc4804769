"""Each answer of each relation. A question mark says that code leaves a doubt for a model."""

from typing import get_args

import pytest

from tests.judge.build import OURS, did, kind_of, page, that
from tests.judge.shop import (
    ALL,
    CHAIR,
    LAMP,
    NEW,
    RENAMED,
    SETTINGS,
    SHOP,
    STOOL,
    add,
    delete,
    narrow,
    rename,
    search,
    sort,
)
from verifier.contracts.evidence import Download, Events
from verifier.contracts.flow import Consequence, Relation
from verifier.judge.checks.table import CHECKS
from verifier.judge.referee import CLAIMS

GATE = page("[Email=] [Password=] [Sign in]", name="Sign in")
INSIDE = page(*ALL, "[Sign out]")
THANKS = "Thank you, your order is confirmed!"


def look(*lines, **rest):
    return did("open product", SETTINGS, page(*lines, **rest))


def pick(*lines, name):
    return did("pick product", SHOP, page(*lines, name=name), on="Oak chair")


def to_cart(*lines):
    views = (page("Your cart is empty.", name="Cart"), page(*lines, name="Cart"))
    return did("act product: add to cart", SHOP, SHOP, on="Oak chair", others=[views])


def tick(*boxes):
    before, after = (page(f"* Buy milk [{a}]", f"* Call Ann [{b}]") for a, b in ("  ", boxes))
    return did("act task: complete", before, after, on="Call Ann")


def pay(*lines, **rest):
    cart = page("* Oak chair | $85.50 [Remove]", "* Desk lamp | $24.00 [Remove]", name="Cart")
    return did("act order: check out", cart, page(*lines, name="Cart") if lines else cart, **rest)


def deposit(balance, label="Balance", **rest):
    before, after = (page(f"{label}: {shown}") for shown in ("$100.00", balance))
    return did("act account: deposit", before, after, typed={"Amount": "25"}, **rest)


def negative(*lines, **rest):
    typed = {"Name": OURS, "Price": "-5"}
    return did("create product", SHOP, page(*lines), typed=typed, bad="Price", input="negative_number", **rest)


def export(text=None):
    files = [] if text is None else [Download(name="products.csv", size=len(text), text=text)]
    return did("download product", SHOP, SHOP, events=Events(downloads=files))


def counted(shown):
    views = tuple(page(f"Total products: {n}", name="Dashboard") for n in (3, shown))
    return add(*ALL, NEW, others=[views])


def copied(*lines):
    return (page(*ALL, name="Stock"), page(*lines, name="Stock"))


def must(kind, *words):
    return that("state_changed", consequences=[Consequence(kind=kind, words=words)])


BY_25 = that("number_moves", "balance", expression="{amount}")
IS_125 = that("number_equals", "balance", expression="100 + {amount}")
CASES = [
    ("shown", "holds?", look(*ALL)),
    ("shown", "violated?", look()),
    ("shown", "violated?", look("Coming soon")),
    ("shown", "unknown", look(media=3)),
    ("detail_matches", "holds", pick("Seating", "$85.50", "Solid oak, oiled by hand.", name="Oak chair")),
    ("detail_matches", "violated", pick("Lighting", "$24.00", name="Desk lamp")),
    ("detail_matches", "violated?", pick("Seating", "$99.00", name="Oak chair")),
    ("detail_matches", "unknown", pick("Made by hand in our workshop.", name="Details")),
    ("record_added", "holds", add(*ALL, NEW)),
    ("record_added", "holds", add(NEW, *ALL)),
    ("record_added", "violated", add(*ALL)),
    ("record_added", "violated", add(*ALL, said="Product added successfully")),
    ("record_added", "violated?", add(*ALL, NEW, NEW)),
    ("record_added", "violated?", add(LAMP, STOOL, NEW)),
    ("record_added", "unknown", add(*ALL, f"You typed {OURS}")),
    ("record_changed", "holds", rename(LAMP, RENAMED, STOOL)),
    ("record_changed", "violated", rename(*ALL)),
    ("record_changed", "violated?", rename(*ALL, RENAMED)),
    ("record_changed", "violated?", rename(LAMP.replace("Desk lamp", OURS), CHAIR, STOOL)),
    ("record_changed", "violated?", rename(LAMP, RENAMED.replace("85.50", "0.00"), STOOL)),
    ("record_changed", "violated", rename(LAMP, RENAMED, STOOL, opened=page(*ALL, "[Name=Desk lamp] [Save]"))),
    (
        "record_changed",
        "unknown",
        did("edit profile", SETTINGS, SETTINGS, typed={"Name": OURS}, said="Saved successfully", form_stayed=True),
    ),
    ("record_removed", "holds", delete(LAMP, STOOL)),
    ("record_removed", "holds?", delete(LAMP, CHAIR.replace("[Delete]", "| Archived"), STOOL)),
    ("record_removed", "violated", delete(*ALL)),
    ("record_removed", "violated?", delete(CHAIR, STOOL)),
    ("record_removed", "violated?", delete("No products yet.")),
    ("record_removed", "unknown", did("delete product", SHOP, SETTINGS, on="Oak chair")),
    ("state_changed", "holds", tick(" ", "x")),
    ("state_changed", "violated", tick(" ", " ")),
    ("state_changed", "violated?", tick("x", " ")),
    ("state_changed", "violated?", tick("x", "x")),
    ("state_changed", "holds", to_cart("* Oak chair | $85.50 [Remove]")),
    ("state_changed", "violated?", to_cart("* Desk lamp | $24.00 [Remove]")),
    ("state_changed", "violated", to_cart("Your cart is empty.")),
    ("state_changed", "unknown", did("act product: add to cart", SHOP, page(*ALL, "Nice choice"), on="Oak chair")),
    (must("emptied", "cart"), "holds", pay("Your cart is empty.")),
    (must("emptied", "cart"), "violated", pay(said=THANKS)),
    (must("rises", "balance"), "holds", deposit("$125.00")),
    (must("falls", "balance"), "violated?", deposit("$125.00")),
    ("survives_reload", "holds", add(*ALL, NEW, reloaded=page(*ALL, NEW))),
    ("survives_reload", "holds", delete(LAMP, STOOL, reloaded=page(LAMP, STOOL), stored="products")),
    ("survives_reload", "violated", delete(LAMP, STOOL, reloaded=SHOP, stored="products")),
    ("survives_reload", "violated", add(*ALL, NEW, reloaded=SHOP)),
    ("survives_reload", "unknown", delete(LAMP, STOOL, reloaded=SETTINGS, stored="products")),
    ("views_agree", "holds", counted(4)),
    ("views_agree", "violated?", counted(3)),
    ("views_agree", "holds", delete(LAMP, STOOL, others=[copied(LAMP, STOOL)])),
    ("views_agree", "violated?", delete(LAMP, STOOL, others=[copied(*ALL)])),
    ("views_agree", "violated?", rename(LAMP, RENAMED, STOOL, others=[copied(*ALL)])),
    ("views_agree", "violated", add(*ALL, NEW, others=[(SHOP, SHOP)])),
    (
        "views_agree",
        "unknown",
        add(*ALL, NEW, others=[(page("* Ann Lee | Leeds", "* Bo Chan | York", name="Staff"),) * 2]),
    ),
    ("views_agree", "not_applicable", add(*ALL, NEW, others=[(SETTINGS, SETTINGS)])),
    ("matching_subset", "holds", search("oak", CHAIR)),
    ("matching_subset", "violated?", search("oak", *ALL)),
    ("matching_subset", "violated?", search("oak", "No results found.")),
    ("matching_subset", "violated?", search(OURS, *ALL)),
    ("matching_subset", "unknown", search("sofa", "No results found.")),
    ("matching_subset", "holds", narrow("Seating", CHAIR, STOOL)),
    ("matching_subset", "violated?", narrow("Seating", CHAIR)),
    ("matching_subset", "violated?", narrow("Seating", *ALL)),
    ("matching_subset", "holds?", narrow("On sale", LAMP)),
    ("matching_subset", "unknown", narrow("On sale", "No results found.")),
    ("ordered", "holds", sort("Price: low to high", LAMP, STOOL, CHAIR)),
    ("ordered", "holds", sort("Name A-Z", STOOL, LAMP, CHAIR)),
    ("ordered", "violated?", sort("Price: low to high", CHAIR, STOOL, LAMP)),
    ("ordered", "violated?", sort("Price: low to high", *ALL)),
    ("ordered", "violated?", sort("Price: low to high", LAMP, STOOL)),
    ("ordered", "unknown", sort("Featured", STOOL, LAMP, CHAIR)),
    (BY_25, "holds", deposit("$125.00")),
    (BY_25, "violated?", deposit("$100.00")),
    (BY_25, "violated?", deposit("$75.00")),
    (BY_25, "unknown", deposit("$100.00", label="Postage")),
    (IS_125, "holds", deposit("$125.00")),
    (IS_125, "violated?", deposit("$10025.00")),
    (IS_125, "unknown", deposit("$100.00", label="Postage")),
    (IS_125, "unknown", deposit("$110.00", step={"values": [{"field": "fee", "value": "3"}]})),
    ("totals_add_up", "holds", look(*ALL, "Total: $150.75")),
    ("totals_add_up", "violated", add(*ALL, NEW, "Total: NaN")),
    ("totals_add_up", "unknown", look(*ALL, "Visitors: 5210")),
    ("totals_add_up", "not_applicable", look("Nothing to count here.")),
    (that("totals_add_up", "total"), "unknown", look(*ALL)),
    ("refused", "holds", negative(*ALL, said="Price must be positive")),
    ("refused", "holds", negative(*ALL)),
    ("refused", "violated", negative(*ALL, NEW.replace("$6", "-$5"))),
    ("refused", "unknown", negative(*ALL, obstacle="the form has no way to submit it")),
    ("refused", "holds", did("sign_in", GATE, GATE, input="wrong_password")),
    ("refused", "violated", did("sign_in", GATE, INSIDE, input="wrong_password")),
    ("asks_first", "holds", delete(LAMP, STOOL, events=Events(questions=["Delete it?"]))),
    ("asks_first", "holds", delete(LAMP, STOOL, opened=page(*ALL, dialog=["Delete it?"]))),
    ("asks_first", "violated", delete(LAMP, STOOL)),
    ("acknowledged", "holds", add(*ALL, NEW, said="Product added successfully")),
    ("acknowledged", "violated?", add(*ALL, NEW, said="Saving…")),
    ("acknowledged", "violated?", add(*ALL, NEW)),
    ("acknowledged", "holds", negative(*ALL, said="Price must be positive")),
    ("acknowledged", "violated?", negative(*ALL)),
    ("gives_a_reference", "holds?", pay(THANKS, "Order #A1042")),
    ("gives_a_reference", "violated?", pay(THANKS)),
    ("warns", "holds?", deposit("$125.00", said="This exceeds your limit")),
    ("warns", "violated?", deposit("$125.00")),
    ("download_holds_data", "holds", export("Desk lamp,24\nOak chair,85.5\nBar stool,41.25")),
    ("download_holds_data", "violated", export()),
    ("download_holds_data", "violated", export("[object Object],[object Object]")),
    ("download_holds_data", "unknown", export("name,category,price")),
    ("chart_shown", "holds?", look(charts=["a1"], chart_labels=[["Sales", "Lighting", "Seating"]])),
    ("chart_shown", "violated?", look(*ALL)),
    ("chart_shown", "unknown", look(charts=["a1"])),
    ("signed_in", "holds", did("sign_in", GATE, INSIDE)),
    ("signed_in", "violated?", did("sign_in", GATE, GATE, said="Signed in successfully")),
    ("signed_in", "unknown", did("sign_in", SHOP, SHOP)),
    ("signed_out", "holds", did("sign_out", INSIDE, GATE)),
    ("signed_out", "violated?", did("sign_out", INSIDE, INSIDE)),
    (that("text_shown", text="oak CHAIR"), "holds", look(*ALL)),
    (that("text_shown", text="Sofa"), "violated?", look(*ALL)),
    (that("text_absent", text="Sofa"), "holds", look(*ALL)),
    (that("text_absent", text="Oak chair"), "violated", look(*ALL)),
    (that("semantic", text="the shop looks inviting"), "unknown", look(*ALL)),
]


@pytest.mark.parametrize(
    ("claim", "kind", "done"), CASES, ids=[f"{getattr(c, 'relation', c)}-{k}" for c, k, _ in CASES]
)
def test_a_relation_gives_its_answer(ask, claim, kind, done):
    answer = ask(claim, done)
    assert kind_of(answer) == kind, answer
    assert set(answer.cites) <= {observation.id for observation in done.observations}
    assert answer.cites or answer.kind == "unknown"


SORTED = page(LAMP, STOOL, CHAIR)


@pytest.mark.parametrize(
    ("kind", "again"),
    [
        ("holds", did("delete product", SORTED, page(LAMP, STOOL), on="Oak chair")),
        ("violated", did("delete product", SORTED, page(LAMP, CHAIR), on="Oak chair")),
        ("unknown", did("delete product", SORTED, SETTINGS, on="Oak chair")),
        ("not_applicable", None),
    ],
)
def test_a_deletion_keeps_its_record_after_a_sort(ask, kind, again):
    assert kind_of(ask("keeps_its_record", delete(LAMP, STOOL), again=again)) == kind


def test_every_relation_has_a_check_and_a_statement():
    assert set(get_args(Relation)) == set(CHECKS) <= set(CLAIMS)
    assert set(get_args(Consequence.model_fields["kind"].annotation)) <= set(CLAIMS)
