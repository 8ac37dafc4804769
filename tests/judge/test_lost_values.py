"""A record that is listed, but not whole or not for long; and right designs that only look like that."""

import pytest

from tests.judge.build import OURS, did, page, that
from verifier.contracts.evidence import Download, Events
from verifier.contracts.flow import Consequence

VENUE = f"{OURS}ish"
JOBS = ["* Tuning | Abbey [Edit]", "* Cleaning | Chapel [Edit]", "* Voicing | Cinema [Edit]"]


def add(row, columns="", rows=JOBS, **rest):
    before, after = (page(*rows, *more, columns=columns) for more in ([], [f"* {row} [Edit]"]))
    return did("create job", before, after, **{"typed": {"Title": OURS, "Venue": VENUE}, **rest})


def test_a_card_that_lacks_a_text_which_the_others_have_has_lost_it(ask):
    assert ask("record_added", add(f"{OURS} | {VENUE}")).holds
    assert ask("record_added", add(OURS)).is_violated


def test_a_column_is_not_left_empty(ask):
    rows, form = ["* Rent | 2026-03-01 [Edit]", "* Bus | 2026-03-04 [Edit]"], page("[Name=] [Date=2026-03-16]")
    answers = [
        ask("record_added", add(f"{OURS} | {day}", "Name | Date", rows, typed={"Name": OURS}, filled=form))
        for day in ("2026-03-16", "")
    ]
    assert [answer.kind for answer in answers] == ["holds", "violated"]


def test_a_seeded_title_that_sounds_like_an_error_refuses_nothing(ask):
    tickets = ["* Cannot sign in | High [Open]", "* Charged twice | Low [Open]"]
    form = page(*tickets, "[Subject=] [Save]", name="New")
    listed = page(*tickets, "* #107 | Low [Open]", name="Tickets")
    done = did(
        "create ticket", form, listed, filled=form, typed={"Subject": ""}, bad="Subject", input="empty",
        others=[(page(*tickets, name="Tickets"), listed)],
    )  # fmt: skip
    assert ask("refused", done).is_violated


def test_a_comment_belongs_to_the_post_that_it_was_typed_in(ask):
    def feed(first="", second=""):
        return page(f"* Tomatoes | by Maya{first} [Comment=] [Post]", f"* Bike ride | by Tom{second} [Comment=] [Post]")

    ours = f" | {OURS}"
    steps = (did("create comment", feed(), feed(*at), on=1, typed={"Comment": OURS}) for at in [("", ours), (ours, "")])
    assert [ask("record_added", step).kind for step in steps] == ["holds", "violated"]


@pytest.mark.parametrize(("pet", "kind"), [("Clover", "holds"), ("Biscuit", "violated")])
def test_a_first_application_is_for_the_record_that_it_was_made_on(ask, pet, kind):
    pets = ["* Biscuit | Beagle [Apply]", "* Clover | Rabbit [Apply]"]
    after = page(*pets, "# Applications", f"* {pet} | {OURS} | Under review [Withdraw]")
    done = did("create application: apply", page(*pets), after, on="Clover", typed={"Name": OURS})
    assert ask("record_added", done).kind == kind


@pytest.mark.parametrize(("text", "kind"), [("Rent,900\nWater,38.5", "holds"), ("Rent,0\nWater,0", "violated")])
def test_an_export_holds_the_amounts(ask, text, kind):
    bills = page("* Rent | $900.00 [Edit]", "* Water | $38.50 [Edit]")
    events = Events(downloads=[Download(name="bills.csv", size=len(text), text=text)])
    assert ask("download_holds_data", did("download bill", bills, bills, events=events)).kind == kind


def placed(*words):
    return that("state_changed", consequences=[Consequence(kind="listed", words=list(words))])


def test_a_record_may_be_listed_by_moving_under_another_heading(ask):
    before = page("* Cosmos | Nadia [Return]", "* Emma | Tom [Return]", "# Returned", "* Ulysses | Ann")
    after = page("* Emma | Tom [Return]", "# Returned", "* Ulysses | Ann", "* Cosmos | Nadia")
    assert ask(placed("returned"), did("act loan: return", before, after, on="Cosmos")).holds


def test_another_list_does_not_stand_in_for_the_one_that_has_the_name(ask):
    bills = page("* Water | $38.50 [Pay]", "* Phone | $45.00 [Pay]", "# Paid")
    spent = tuple(page("* Rent | $900.00", *more, name="Expenses") for more in ([], ["* Water | $38.50"]))
    assert not ask(placed("paid"), did("act bill: pay", bills, bills, on="Water", others=[spent])).holds


@pytest.mark.parametrize(("shown", "kind"), [("Lane", "holds"), ("Marsh", "violated")])
def test_details_that_are_on_show_already_need_no_change(ask, shown, kind):
    def quotes(client):
        return page("* Marsh | Desk [Open]", "* Lane | Shelves [Open]", f"Client: {client}", f"Made for {client} Ltd")

    first = did("pick quote", quotes("Marsh"), quotes("Marsh"), on="Marsh")
    second = did("pick quote", quotes("Marsh"), quotes(shown), on="Lane")
    assert ask("detail_matches", first, second).kind == kind
