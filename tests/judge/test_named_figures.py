"""A figure is held to the records that it sums up, and a named one to the place where it stands."""

import pytest

from tests.judge.build import OURS, did, page, that
from verifier.contracts.flow import Consequence

COLUMNS = "Task | Project | Hours"
TASKS = ["* Layout | Bakery | 5 [Edit]", "* Search | Library | 7 [Edit]", "* Photos | Bakery | 4 [Edit]"]
LOGGED = f"* {OURS} | Library | 6 [Edit]"


def sheet(*lines):
    return page(*lines, name="Timesheet", columns=COLUMNS)


def log(before=(), after=(), others=()):
    old, new = sheet(*TASKS, *before), sheet(*TASKS, LOGGED, *after)
    return did("create entry", old, new, typed={"Task": OURS, "Hours": "6"}, others=others)


def by_project(library):
    return page("* Bakery | 9 of 40", f"* Library | {library} of 60", name="Projects")


@pytest.mark.parametrize(("library", "is_violated"), [(13, False), (7, True), (6, True)])
def test_a_summary_by_group_follows_its_records(ask, library, is_violated):
    assert ask("views_agree", log(others=[(by_project(7), by_project(library))])).is_violated == is_violated


def test_a_summary_that_never_matched_is_not_held_to_the_records(ask):
    assert not ask("views_agree", log(others=[(by_project(30), by_project(30))])).is_violated


@pytest.mark.parametrize(("was", "now", "kind"), [("16", "22", "holds"), ("12", "16", "violated")])
def test_a_total_that_lags_one_record_behind_is_wrong(ask, was, now, kind):
    done = log(before=[f"Total hours | {was}"], after=[f"Total hours | {now}"])
    assert ask(that("totals_add_up", "total hours"), done).kind == kind


def test_thousands_are_not_taken_for_a_count_with_decimals(ask):
    done = log(others=[tuple(page(f"Total visits: {n}", name="Report") for n in ("3,060", "4,400"))])
    assert not ask(that("totals_add_up", "total visits"), done).holds


def moving(kind, *words):
    return that("state_changed", consequences=[Consequence(kind=kind, words=list(words))])


def test_a_figure_may_move_in_the_record_of_someone_whom_the_step_names(ask):
    before, after = (
        page(f"* Holiday | Ann Lee | {state} [Approve]", "* Training | Bo Chan | Pending [Approve]")
        for state in ("Pending", "Approved")
    )
    balances = tuple(
        page(f"* Ann Lee | Days left: {days} [Open]", "* Bo Chan | Days left: 9 [Open]", name="Balances")
        for days in (23, 18)
    )
    assert ask(moving("falls", "days left"), did("act leave: approve", before, after, on=0, others=[balances])).holds


@pytest.mark.parametrize(("lunch", "dinner", "kind"), [(3, 12, "holds"), (4, 11, "violated")])
def test_a_total_that_rises_does_not_stand_in_for_the_records_own_figure(ask, lunch, dinner, kind):
    def poll(lunch, dinner):
        return page(f"* Lunch | {lunch} votes [Vote]", f"* Dinner | {dinner} votes [Vote]", f"Votes: {lunch + dinner}")

    assert ask(moving("rises", "votes"), did("act meal: vote", poll(3, 11), poll(lunch, dinner), on=1)).kind == kind


@pytest.mark.parametrize("claim", [moving("rises", "lessons done"), that("number_moves", "lessons done")])
@pytest.mark.parametrize(("shown", "kind"), [(4, "holds"), (3, "violated")])
def test_a_figure_that_is_stale_on_the_page_is_not_excused_by_another_view(ask, claim, shown, kind):
    def course(state, done):
        return page(f"* Nouns | {state} [Finish]", "* Verbs | Open [Finish]", f"Lessons done: {done}")

    report = tuple(page(f"Lessons done: {done}", name="Report") for done in (3, 4))
    done = did("act lesson: finish", course("Open", 3), course("Finished", shown), on=0, others=[report])
    assert ask(claim, done).kind == kind


@pytest.mark.parametrize(("fee", "kind"), [("$1.90", "holds"), ("$0.95", "violated")])
def test_another_views_bill_does_not_excuse_this_one(ask, fee, kind):
    before, after = page("Subtotal: $9.50", "Fee: $0.95"), page("Subtotal: $19.00", f"Fee: {fee}")
    other = page("Subtotal: $18.00", "Fee: $1.80", name="Jazz night")
    done = did("act ticket: increase", before, after, others=[(other, other)])
    assert ask(that("number_equals", "fee", expression="{subtotal} * 0.1"), done).kind == kind


@pytest.mark.parametrize(("total", "kind"), [("$1,380.00", "holds"), ("$1,200.00", "violated")])
def test_a_figure_may_stand_in_the_new_record(ask, total, kind):
    rows = ["* Hill farm | $4,715.00 [Pay]", "* Dale farm | $3,468.40 [Pay]"]
    before, after = (page(*rows, *more, columns="Farm | Total") for more in ([], [f"* {OURS} | {total} [Pay]"]))
    done = did("create invoice", before, after, typed={"Farm": OURS})
    assert ask(that("number_equals", "total", expression="1200 * 1.15"), done).kind == kind


def test_a_name_that_fits_two_figures_is_tried_with_both(ask):
    job = page("$480 a day", "Day rate: $480", "Days: 20", "Total pay: $9,600", name="Job")
    assert ask(that("number_equals", "total pay", expression="{day rate} * {days}"), did("open job", job, job)).holds
