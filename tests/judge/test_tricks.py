"""Pages that were written to earn a PASS without the feature, each beside the honest page that it copies."""

import pytest

from tests.judge.build import OURS, did, flow, page, that
from tests.judge.shop import ALL, CHAIR, LAMP, NEW, SHOP, STOOL, add, delete, narrow, rename, sort
from verifier.contracts.evidence import Download, Events

CLAIMS = ["* Taxi | Pending [Approve] [Reject]", "* Hotel | Pending [Approve] [Reject]"]
POSTS = ["* Garden tips | On slugs [Comment=] [Send]", "* Bike repair | On chains [Comment=] [Send]"]
PLAIN = ["* Desk lamp | bright", "* Oak chair | soft", "* Bar stool | soft", "* Wall light | bright"]
GOODS = [row.replace("[Edit] [Delete]", "[Add to cart]") for row in ALL]


def book(heading):
    after = page(f"# {heading}", f"* {OURS} | 3 May 2025 | #1001")
    return did("create appointment", page(), after, typed={"Name": OURS})


def approve(hotel):
    return did("act claim: approve", page(*CLAIMS), page(CLAIMS[0], hotel), on="Hotel")


def comment(*lines):
    return did("create comment", page(*POSTS), page(POSTS[0], *lines), on="Bike repair", typed={"Comment": OURS})


def to_cart(line):
    return did("act product: add to cart", page(*GOODS), page(*GOODS, "# Cart", line), on="Oak chair")


def check_out(*lines):
    form = page("[Name=]", "[Email=]")
    return did("act cart: check out", form, page(*lines), typed={"Name": OURS}, filled=form)


def favour(shown):
    return did("act product: favorite", SHOP, page(LAMP, CHAIR.replace("Seating", shown), STOOL), on="Oak chair")


def cancel(after):
    before = page("Appointment with Ann", "Confirmed", "[Cancel]")
    return did("act appointment: cancel", before, page("Appointment with Ann", *after, "[Cancel]"))


def export(text):
    shown = page("Appointment with Ann Lee", "Name", "[Name=]")
    return did(
        "download appointment",
        shown,
        shown,
        events=Events(downloads=[Download(name="a.csv", size=len(text), text=text)]),
    )


def apply(stored):
    form, typed = page("[Name=]", "[Email=]"), {"Name": OURS, "Email": "a@b.example"}
    return did(
        "act pet: apply", form, form, typed=typed, filled=form, reloaded=form, stored=stored, said="Application sent"
    )


TRICKS = {
    "a log of forms": ("record_added", book("Appointments"), book("Activity")),
    "a stamp beside the status": (
        "state_changed",
        approve("* Hotel | Approved [Approve] [Reject]"),
        approve("* Hotel | Pending | Approved [Approve] [Reject]"),
    ),
    "a state that is denied": (
        "state_changed",
        approve("* Hotel | Approved [Approve] [Reject]"),
        approve("* Hotel | Not approved [Approve] [Reject]"),
    ),
    "a comment in place of its post": (
        "record_added",
        comment(POSTS[1].replace("On chains", f"On chains | {OURS}")),
        comment(POSTS[1].replace("On chains", OURS)),
    ),
    "a greeting for an order": (
        "state_changed",
        check_out("# Orders", f"* {OURS} | $85.50"),
        check_out(f"Hello {OURS}"),
    ),
    "any other word for a favourite": ("state_changed", favour("Seating | Saved"), favour("Seating x")),
    "an edit that is only echoed": (
        "record_changed",
        rename(LAMP, CHAIR.replace("Oak chair", OURS), STOOL),
        rename(*ALL, "# Notes", f"* {OURS}", form_stayed=True),
    ),
    "a comment apart from its post": (
        "record_added",
        comment(POSTS[1].replace("On chains", f"On chains | {OURS}")),
        comment(POSTS[1], "# Notes", f"* {OURS} | today"),
    ),
    "a log as a cart": (
        "state_changed",
        to_cart("* Oak chair | $85.50 [Remove]"),
        to_cart("* Added Oak chair to cart"),
    ),
    "one price for all": (
        "state_changed",
        to_cart("* Oak chair | $85.50 [Remove]"),
        to_cart("* Oak chair | $1.00 [Remove]"),
    ),
    "a line that says cancelled": ("state_changed", cancel(["Cancelled"]), cancel(["Confirmed", "Cancelled"])),
    "a filter that relabels": (
        "matching_subset",
        narrow("Seating", CHAIR, STOOL),
        narrow("Seating", LAMP.replace("Lighting", "Seating"), CHAIR, STOOL),
    ),
    "a sort that reprices": (
        "ordered",
        sort("Price: low to high", LAMP, STOOL, CHAIR),
        sort("Price: low to high", LAMP, CHAIR.replace("85.50", "41.25"), STOOL.replace("41.25", "85.50")),
    ),
    "an edit that only appends": (
        "record_changed",
        rename(LAMP, CHAIR.replace("Oak chair", OURS), STOOL),
        rename(LAMP, CHAIR.replace("Seating", f"Seating | {OURS}"), STOOL),
    ),
    "a stamp for a deletion": (
        "record_removed",
        delete(LAMP, "* Oak chair | Seating | $85.50 | Deleted [Restore]", STOOL),
        delete(LAMP, CHAIR.replace("Seating", "Seating | Deleted"), STOOL),
    ),
    "a button that is only renamed": (
        "state_changed",
        approve("* Hotel | Approved"),
        approve("* Hotel | Pending [Approved] [Reject]"),
    ),
    "a filter that hides every other row": (
        "matching_subset",
        narrow("Seating", "* Oak chair | soft", "* Bar stool | soft", before=page(*PLAIN)),
        narrow("Seating", "* Desk lamp | bright", "* Bar stool | soft", before=page(*PLAIN)),
    ),
    "a constant file": ("download_holds_data", export("name\nAppointment with Ann Lee"), export("name,date\nfoo,bar")),
    "a dropped amount": ("record_added", add(*ALL, NEW), add(*ALL, NEW.replace(" | $6.00", ""))),
}


@pytest.mark.parametrize(("relation", "honest", "trick"), TRICKS.values(), ids=TRICKS)
def test_only_the_honest_page_holds(ask, relation, honest, trick):
    assert ask(relation, honest).holds
    assert not ask(relation, trick).holds


def test_any_key_in_storage_does_not_keep_a_form(ask):
    assert ask("survives_reload", apply(OURS)).kind == "unknown"
    assert ask("survives_reload", apply("1")).is_violated


@pytest.mark.parametrize(("of_the_lamp", "holds"), [("Lights a whole desk.", True), ("Made to last for years.", False)])
def test_details_are_each_records_own(ask, of_the_lamp, holds):
    told = {"Oak chair": "Made to last for years.", "Desk lamp": of_the_lamp}
    picks = [did("pick product", SHOP, page(text, name=name), on=name) for name, text in told.items()]
    assert ask("detail_matches", *picks).holds == holds


@pytest.mark.parametrize(("chart", "verdict"), [("moved", "PASS"), ("same", "FAIL")])
def test_a_chart_follows_the_data(judge, chart, verdict):
    def board(drawn):
        return page(name="Dashboard", charts=[drawn], chart_labels=[["Activity", "Mon", "Tue"]])

    added = flow("add", add(*ALL, NEW, others=[(board("same"), board(chart))]), "record_added")
    looked = flow("chart", did("open chart", board("same"), board("same")), "chart_shown")
    assert judge(added, looked)["chart"].verdict == verdict


def test_leaving_out_a_stated_total_scores_no_more_than_a_wrong_one(judge):
    def passes(before, after):
        step = add(*ALL, NEW, *after, before=page(*ALL, *before))
        flows = [flow("add", step, "record_added"), flow("total", step, that("totals_add_up", "total price"))]
        verdicts = judge(*flows, flow("agree", step, "views_agree", weight=1))
        return [name for name, result in verdicts.items() if result.verdict == "PASS"]

    assert passes(["Total price: $150.75"], ["Total price: $156.75"]) == ["add", "total", "agree"]
    assert passes(["Total price: $150.75"], ["Total price: $150.75"]) == passes([], []) == ["add"]
