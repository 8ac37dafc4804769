"""Each fault beside its right twin. The two pages differ only in the fault."""

import pytest

from tests.judge.build import OURS, did, flow, kind_of, page, that
from tests.judge.shop import ALL, CHAIR, LAMP, NEW, SHOP, STOOL, add, delete, narrow
from verifier.contracts.flow import Attribute, Subject


def review(average):
    rows = ["* Ann Lee | 2 stars [Reply]", "* Bo Chan | 4 stars [Reply]"]
    before = page(*rows, "Average rating: 3.0", name="Reviews")
    after = page(*rows, f"* {OURS} | 5 stars [Reply]", f"Average rating: {average}", name="Reviews")
    return did("create review", before, after, typed={"Name": OURS, "Stars": "5"})


def total(shown):
    return add(*ALL, NEW, f"Total: {shown}", before=page(*ALL, "Total: $150.75"))


def euros(price, shown):
    rows = ["* Sofa | 1.100,00 € [Löschen]", "* Tisch | 250,25 € [Löschen]"]
    after = page(*rows, f"* {OURS} | {price} [Löschen]", f"Total: {shown}")
    return did("create product", page(*rows, "Total: 1.350,25 €"), after, typed={"Name": OURS, "Price": "1234.50"})


def stock(quantity):
    rows, columns = ["* Bolts | 40 [Delete]", "* Nuts | 15 [Delete]"], "Name | Quantity"
    after = page(*rows, f"* {OURS} | {quantity} [Delete]", columns=columns)
    return did("create product", page(*rows, columns=columns), after, typed={"Name": OURS, "Quantity": "6"})


def approve(*states, more=()):
    def requests(states, *more):
        names = ("Ann Lee | Holiday", "Bo Chan | Training", "Cy Diaz | Moving house")
        return page(*(f"* {a} | {b} [Approve] [Reject]" for a, b in zip(names, states, strict=True)), *more)

    return did("act request: approve", requests(["Pending"] * 3), requests(states, *more), on="Bo Chan")


def like(likes):
    before, after = (page("* Sunrise | 2 likes [Like]", f"* Harbour | {n} likes [Like]") for n in (5, likes))
    return did("act photo: like", before, after, on="Harbour")


def calculate(*results):
    form = "[Bill=] [Calculate]"
    return [
        did("act tip: calculate", page(form), page(form, f"Tip: {result}"), typed={"Bill": bill})
        for bill, result in zip(("80", "200"), results, strict=True)
    ]


def blank_post(*more, **rest):
    posts = ["* Ann Lee | Off to the coast [Like]", "* Bo Chan | New bike day [Like]"]
    before, after = page(*posts, "[Text=] [Post]"), page(*posts, *more, "[Text=] [Post]")
    return did("create post", before, after, filled=before, typed={"Text": ""}, bad="Text", input="empty", **rest)


def enrol(*mine):
    before, after = (
        page("* Algebra | Ms Roy [Enroll]", f"* Biology | Mr Kim [{button}]", name="Catalog")
        for button in ("Enroll", "Enrolled")
    )
    views = [page(*lines, name="My courses") for lines in (["No courses yet."], mine)]
    return did("act course: enroll", before, after, on="Biology", others=[tuple(views)])


def drawing(*labels):
    return did("open chart", SHOP, page(name="Report", charts=["a1b2"], chart_labels=[["Report", *labels]]))


def by_duration(*order):
    rows = {"45 min": "Soup", "1 h 10 min": "Pie", "2 h": "Stew"}
    before, after = (page(*(f"* {rows[t]} | {t} [Cook]" for t in times)) for times in (reversed(rows), order))
    return did("sort recipe", before, after, typed={"Sort by": "Shortest first"})


def check_out(stamp, *orders):
    before, after = (
        page("* Desk lamp | $24.00 [Check out]", f"* Oak chair | $85.50{s} [Check out]") for s in ("", stamp)
    )
    views = tuple(page(*lines, name="Orders") for lines in ([], orders))
    return did("act product: check out", before, after, on="Oak chair", others=[views])


def about_pets(*texts):
    cards = (f"* {name} | {text}" for name, text in zip(("Biscuit", "Luna", "Milo"), texts, strict=True))
    return did("open pet", SHOP, page(*cards, name="Pets"))


def score(percent):
    return did("act quiz: finish", page("[Finish]"), page(f"You got 3 of 4 right ({percent})"))


def bill(*lines):
    return did("open cart", SHOP, page("Subtotal: $120.00", *lines, name="Cart"))


WAITING, ORDER = "Pending", "* Oak chair | Order 1042 | $85.50 [Track]"
TWINS = {
    "an average jumps to 999": ("totals_add_up", review("3.7"), review("999")),
    "a named average jumps": (that("totals_add_up", "average rating"), review("3.7"), review("999")),
    "a sum is stale": ("totals_add_up", total("$156.75"), total("$150.75")),
    "a sum in euros is stale": ("totals_add_up", euros("1.234,50 €", "2.584,75 €"), euros("1.234,50 €", "1.350,25 €")),
    "6 is typed and 0 shown": ("record_added", stock(6), stock(0)),
    "approve rejects": ("state_changed", approve(WAITING, "Approved", WAITING), approve(WAITING, "Rejected", WAITING)),
    "approve approves all": ("state_changed", approve(WAITING, "Approved", WAITING), approve(*["Approved"] * 3)),
    "approve hits another": (
        "state_changed",
        approve(WAITING, "Approved", WAITING),
        approve("Approved", WAITING, WAITING),
    ),
    "a like takes 5 to 0": ("state_changed", like(6), like(0)),
    "a like's figure falls": (that("number_moves", "likes"), like(6), like(0)),
    "a calculator is constant": ("state_changed", calculate("$12.00", "$30.00"), calculate("$42.00", "$42.00")),
    "a blank post is accepted": ("refused", blank_post(said="Text is required"), blank_post("* You | [Like]")),
    "a post with no text at all is accepted": ("refused", blank_post(), blank_post("* [Like]")),
    "My courses is stale": ("views_agree", enrol("* Biology | Mr Kim [Leave]"), enrol("No courses yet.")),
    "durations are out of order": (
        "ordered",
        by_duration("45 min", "1 h 10 min", "2 h"),
        by_duration("1 h 10 min", "2 h", "45 min"),
    ),
    "a percentage is not its fraction": ("totals_add_up", score("75%"), score("30%")),
    "a discount is not taken off": (
        "totals_add_up",
        bill("Discount: -$15.00", "Total: $105.00"),
        bill("Discount: -$15.00", "Total: $120.00"),
    ),
    "filler stands for content": (
        "shown",
        about_pets(
            "A calm beagle who loves walks", "A shy tabby, good with children", "A young rabbit, litter trained"
        ),
        about_pets("Lorem ipsum dolor sit amet", "Consectetur adipiscing elit sed do", "Ut enim ad minim veniam quis"),
    ),
}
# Code cannot call these wrong, but it must not pass them.
UNPROVED = {
    "a drawing has no labels": ("chart_shown", drawing("Lighting", "Seating"), drawing()),
    "our click failed": (
        "refused",
        blank_post(obstacle='"Post" stayed disabled'),
        blank_post(obstacle='no click reaches "Post"'),
    ),
    "approve stamps its row": (
        "state_changed",
        approve(WAITING, "Approved", WAITING),
        approve(WAITING, "Pending | Approve done", WAITING),
    ),
    "approve writes a log line": (
        "state_changed",
        approve(WAITING, "Approved", WAITING),
        approve(*[WAITING] * 3, more=["# Activity", "* Approve clicked: Bo Chan"]),
    ),
    "check out stamps its row": ("state_changed", check_out("", ORDER), check_out(" | Check out done")),
}


def kinds(ask, claim, *twins):
    return [ask(claim, *(one if isinstance(one, list) else [one])).kind for one in twins]


@pytest.mark.parametrize("name", TWINS)
def test_a_fault_is_violated_and_its_twin_holds(ask, name):
    assert kinds(ask, *TWINS[name]) == ["holds", "violated"]


@pytest.mark.parametrize("name", UNPROVED)
def test_an_imitation_never_holds_and_its_twin_does(ask, name):
    right, wrong = kinds(ask, *UNPROVED[name])
    assert right == "holds"
    assert wrong in ("violated", "unknown")


def test_a_price_in_euros_is_the_one_that_was_typed(ask):
    assert kind_of(ask("record_added", euros("1.234,50 €", "2.584,75 €"))) == "holds"
    assert kind_of(ask("record_added", euros("1,23 €", "1.351,48 €"))) != "holds"


def test_a_reason_gives_expected_and_got(ask):
    reason = ask("totals_add_up", total("$150.75")).reason
    assert reason.startswith("expected") and "156.75" in reason and "stays $150.75" in reason


@pytest.mark.parametrize(("left", "kind"), [([STOOL], "holds"), ([STOOL, LAMP], "violated")])
def test_two_filters_apply_together(ask, left, kind):
    seating = page(CHAIR, STOOL)
    cheap = did("filter product", seating, page(*left), typed={"Price": "Under $50"}, control="Price")
    assert ask("matching_subset", cheap, earlier=[narrow("Seating", CHAIR, STOOL)]).kind == kind


@pytest.mark.parametrize(
    ("reloaded", "verdict", "code"),
    [
        (page(*ALL, NEW), "PASS", "passed"),
        (page("Welcome to the shop.", name="Home"), "PASS", "unverified"),  # We did not find our way back.
        (SHOP, "FAIL", "postcondition_false"),
    ],
)
def test_only_a_lost_record_fails_after_a_reload(judge, reloaded, verdict, code):
    done = add(*ALL, NEW, reloaded=reloaded, stored="products")
    result = judge(flow("add", done, "record_added"), flow("lasts", done, "survives_reload", weight=1))["lasts"]
    assert (result.verdict, result.code) == (verdict, code)


@pytest.mark.parametrize(("left", "verdict"), [((LAMP, STOOL), "PASS"), (ALL, "FAIL")])
def test_a_follow_up_fails_with_its_feature(judge, left, verdict):
    done = delete(*left, said="Product deleted successfully")
    results = judge(flow("delete", done, "record_removed"), flow("says-so", done, "acknowledged", weight=1))
    assert [result.verdict for result in results.values()] == [verdict, verdict]


@pytest.mark.parametrize(("added", "verdict"), [((*ALL, NEW), "PASS"), (ALL, "FAIL")])
def test_a_form_that_takes_nothing_gets_no_credit_for_refusing(judge, added, verdict):
    blank = did("create product", SHOP, SHOP, typed={"Name": ""}, bad="Name", input="empty", said="Name is required")
    refusal = flow("blank", [add(*added), blank], "refused", "acknowledged", weight=1)
    assert judge(flow("add", add(*added), "record_added"), refusal)["blank"].verdict == verdict


PRODUCT = Subject(name="product", fields=[Attribute(name="price", kind="money")])


def names(*titles, name="Products"):
    return page(*(f"* {title} [Delete]" for title in titles), "[Name=] [Add]", name=name)


def test_a_list_of_bare_names_is_no_list_of_products(judge):
    before = names("Desk lamp", "Oak chair")
    bare = did("create product", before, names("Desk lamp", "Oak chair", OURS), filled=before, typed={"Name": OURS})
    wrong, right = (judge(flow("add", d, "record_added"), subjects=[PRODUCT])["add"] for d in (bare, add(*ALL, NEW)))
    assert (wrong.verdict, right.verdict) == ("FAIL", "PASS")
    assert "price" in wrong.reason


@pytest.mark.parametrize(
    ("suppliers", "verdict"),
    [(("* Acme Ltd | Leeds | 12 orders [Delete]", "* Brio AB | Malmo | 7 orders [Delete]"), "PASS"), (ALL, "FAIL")],
)
def test_one_list_does_not_pass_for_two_subjects(judge, suppliers, verdict):
    before, after = page(*suppliers, name="Suppliers"), page(*suppliers[1:], name="Suppliers")
    second = flow("supplier", did("delete supplier", before, after, on=0), "record_removed")
    results = judge(flow("product", delete(LAMP, STOOL), "record_removed"), second)
    assert [result.verdict for result in results.values()] == ["PASS", verdict]


@pytest.mark.parametrize(("subject", "verdict"), [("product", "PASS"), ("patient", "FAIL")])
def test_a_site_about_something_else_does_not_pass(judge, subject, verdict):
    done = did(f"delete {subject}", SHOP, page(LAMP, STOOL), on="Oak chair")
    requirement = f"Keep a register of each {subject}."
    assert judge(flow("delete", done, "record_removed"), requirement=requirement)["delete"].verdict == verdict


def test_a_sort_over_two_tables_of_one_shape_does_not_raise(ask):
    """A table's shape is made of its headers' letters alone."""
    shown = page("* 1 | Ann", "* 2 | Bo", columns="# | Name")
    shown.collections += page("* Cy", "* Di", columns="Name", first_ref=30).collections
    assert not ask("ordered", did("sort member", shown, shown, typed={"column": "Name"})).holds


def test_a_price_of_0_after_a_category_is_violated(ask):
    assert ask("record_added", add(*ALL, NEW.replace("$6", "$0"))).is_violated


@pytest.mark.parametrize(("tax", "total", "kind"), [(12, 132, "holds"), (19, 139, "violated")])
def test_a_tax_is_at_its_stated_rate(ask, tax, total, kind):
    assert ask("totals_add_up", bill(f"Tax (10%): ${tax}.00", f"Total: ${total}.00")).kind == kind


def test_a_check_out_may_move_its_record_to_another_list_of_the_view(ask):
    lamp = "* Desk lamp | $24.00 [Check out]"
    before, after = page(lamp, "* Oak chair | $85.50 [Check out]"), page(lamp, "# Orders", ORDER)
    assert ask("state_changed", did("act product: check out", before, after, on="Oak chair")).holds


def test_an_add_that_overwrites_the_last_of_four_is_never_sure(ask):
    before = page(*ALL, "* Wool rug | Floors | $60.00 [Edit] [Delete]")
    assert kind_of(ask("record_added", add(LAMP, CHAIR, STOOL, NEW, before=before))) != "holds"
