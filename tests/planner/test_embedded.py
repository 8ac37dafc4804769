from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verifier.contracts.flow import Plan
from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.planner import EmbeddedPlanner, make_planner
from verifier.planner.lexicon import ACTIONS
from verifier.planner.selection import MAX_EXECUTIONS, MAX_FLOWS
from verifier.settings import Settings

plan = EmbeddedPlanner().plan
SHOP = (
    "Please build a shop for garden tools. Users should be able to sign up, log in, browse products, add products to "
    "the cart, and place orders. Administrators can manage products and orders. Use ivory as the background and "
    "olive for components."
)


def described(step):
    return " ".join(filter(None, [step.do, step.verb, step.subject, step.by and f"by {step.by}"]))


def asked(requirement):
    """The step under test of each flow that is not a refusal."""
    targets = (flow.steps[flow.target] for flow in plan(requirement).flows)
    return {described(step) for step in targets if step.input == "valid"}


def flow_named(requirement, name):
    return next(flow for flow in plan(requirement).flows if flow.id == name)


def executions(made):
    return {repr((flow.fixtures, flow.steps)) for flow in made.flows}


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("We sell maps. Keepers log and delete sightings.", {"create sighting", "delete sighting"}),
        ("A tool for me. Let me add plants and tick them off.", {"create plant", "act complete plant"}),
        ("A site for us. The manager posts and removes notices.", {"create post notice", "delete notice"}),
        ("A site for us. Recipes can be sorted by time and deleted.", {"sort recipe by time", "delete recipe"}),
        ("A site for us. I add tasks, each with an owner and a cost, and edit them.", {"create task", "edit task"}),
        ("A site for us. Readers open a book to read about it, behind a login.", {"pick book", "sign_in"}),
        ("Users can add notes. No login is needed.", {"create note"}),
        ("A site for us. The manager signs in to post notices.", {"sign_in", "create post notice"}),
        ("A site for us. Opening a recipe shows its details.", {"pick recipe"}),
        ("A site for us. Shipping a parcel lowers the stock.", {"act ship parcel"}),
        (
            "A site for us. I add plants, and search them by name or family.",
            {"create plant", "search plant", "search plant by family"},
        ),
        (
            "Users can add, edit, and delete recipes and menus.",
            {f"{verb} {noun}" for verb in ("create", "edit", "delete") for noun in ("recipe", "menu")},
        ),
        ("It should have functionalities for creating and deleting invoices.", {"create invoice", "delete invoice"}),
        ("It should have features such as voucher issuance and user login.", {"create issue voucher", "sign_in"}),
        (
            "I want a page where I can add chores with titles and due dates, then edit or delete them.",
            {"create chore", "edit chore", "delete chore"},
        ),
        ("Guests can book or cancel appointments.", {"create book appointment", "act cancel appointment"}),
        ("Users can filter hotels by city, price and rating.", {"filter hotel by city"}),
        ("Users can filter and sort hotels by city or price.", {"filter hotel", "sort hotel"}),
        ("Users can upvote or like answers.", {"act like answer"}),
        ("Users can start discussions.", {"create discussion"}),
        ("Users can check order status.", {"open order"}),
        ("Users can view the details of each course.", {"pick course"}),
        ("Users can browse product, order, and store information.", {"open product", "open order", "open store"}),
        ("Users can perform deposit and withdrawal operations.", {"act top up balance", "act withdraw balance"}),
        ("Users can register for workshops.", {"act register workshop"}),
        ("Users can register their bicycles.", {"create register bicycle"}),
        ("It should include a button that allows users to delete notes.", {"delete note"}),
        ("It should have features such as a leaderboard and lip color trials.", {"open leaderboard"}),
        ("Users can create an account.", {"register", "sign_in"}),
        ("Users can manage their personal information.", {"edit profile"}),
        ("Users can edit employee profiles.", {"edit employee"}),
        ("Users can select a room, enter a date, and make a reservation.", {"create book booking"}),
        ("Users can use the app to export invoices.", {"download export invoice"}),
        ("Users can mark tasks as done.", {"act mark as done task"}),
        ("Users can remove players from a team.", {"act remove player"}),
        ("Users can create polls that include a question and a voting mode.", {"create poll"}),
        ("The site should display bar charts.", {"open chart"}),
        ("Users can manage orders.", {"open order", "act manage order"}),
        ("Users can manage courses.", {"create course", "edit course", "delete course"}),
        ("Users can manage payment records.", {"open payment"}),
    ],
)
def test_reads_what_is_asked(requirement, expected):
    assert asked(requirement) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "The site should have a user-friendly interface and high performance.",
        "The system should update data in real-time.",
        "The system will automatically delete expired members.",
        "Users cannot delete orders.",
        "It should support machine learning.",
    ],
)
def test_what_no_flow_can_test_is_listed_as_uncovered(sentence):
    made = plan(f"Users can log in. {sentence}")
    assert {step.do for flow in made.flows for step in flow.steps} == {"sign_in"}
    assert made.uncovered
    assert 0 < made.coverage < 1


def test_managing_one_thing_does_not_stand_for_adding_another():
    assert {"create", "create tag"} <= asked("Users can add content. It should have tag management.")


def test_filler_is_neither_planned_nor_missed():
    made = plan("Users can add notes, and perform other operations, etc.")
    assert {step.subject for flow in made.flows for step in flow.steps} == {"note"}
    assert (made.uncovered, made.coverage) == ([], 1)


def test_verbs_are_spread_over_the_modules():
    steps = asked(
        "It should have modules including plants, seeds, and harvests. "
        "Users can add, edit, and delete information in each module."
    )
    assert {"create plant", "edit plant", "delete plant"} <= steps
    assert {step.split()[-1] for step in steps} == {"plant", "seed", "harvest"}


def test_checkout_follows_adding_to_the_cart():
    flow = flow_named(SHOP, "check-out")
    assert [step.verb for step in flow.steps] == ["add to cart", "check out"]
    assert flow.target == 1


def test_a_cart_page_does_not_make_or_destroy_products():
    steps = asked(
        "The cart should have functionalities for adding products, removing products and changing quantities."
    )
    assert steps == {"act add to cart product", "act remove cart", "act increase quantity cart"}


def test_fixtures():
    assert flow_named(SHOP, "sign-in").fixtures == []
    assert [f.kind for f in flow_named(SHOP, "add-to-cart").fixtures] == ["signed_in"]
    assert [(f.kind, f.subject) for f in flow_named(SHOP, "manage-order").fixtures] == [
        ("signed_in", ""),
        ("role", "administrator"),
        ("record", "order"),
    ]


def test_what_is_taken_for_granted_weighs_less_and_shares_its_parents_steps():
    parent, *implied = plan("Users can add expenses.").flows
    assert parent.weight == 3
    assert {flow.weight for flow in implied} == {1}
    same_steps = {flow.postconditions[0].relation for flow in implied if flow.steps == parent.steps}
    assert same_steps == {"survives_reload", "views_agree", "totals_add_up"}


@pytest.mark.parametrize(
    ("requirement", "bad_input", "relation"),
    [
        ("Users can add books.", "empty", "record_added"),
        ("Users can add books.", "invalid", "record_added"),
        ("Users can log in.", "wrong_password", "signed_in"),
        ("Users can register.", "bad_email", "signed_in"),
        ("Users can use coupons.", "invalid", "state_changed"),
        ("Users can add events. The date cannot be in the past.", "past_date", "record_added"),
    ],
)
def test_a_refusal_has_its_positive_control(requirement, bad_input, relation):
    (flow,) = (flow for flow in plan(requirement).flows if flow.steps[0].input == bad_input)
    assert [step.input for step in flow.steps] == [bad_input, "valid"]
    assert flow.target == 0
    assert [(p.relation, p.step) for p in flow.postconditions] == [("refused", 0), (relation, 1)]


def test_a_sign_in_with_no_password_is_not_asked_to_refuse_one():
    assert [flow.id for flow in plan("Users can log in with a QR code.").flows] == ["sign-in"]


def test_what_does_not_fit_the_budget_is_uncovered():
    nouns = ["books", "rooms", "cars", "pets", "notes", "jobs", "events"]
    made = plan(" ".join(f"Users can add, edit and delete {noun}." for noun in nouns))
    assert len(made.flows) <= MAX_FLOWS
    assert len(executions(made)) == MAX_EXECUTIONS
    assert "delete event" in made.uncovered
    assert made.coverage < 0.6


@pytest.mark.parametrize("requirement", ["请实现一个在线书店。", "Bitte eine Webseite bauen.", "", "?!"])
def test_an_unreadable_requirement_gets_no_flow(requirement):
    made = plan(requirement)
    assert (made.flows, made.coverage) == ([], 0)


def test_layout_of_the_text_does_not_matter():
    tidy = plan("Users can add notes. Users can delete notes.").flows
    assert plan("- Users can add   notes.\r\n\r\n2) Users can delete notes.").flows == tidy
    assert plan("Users can add notes.Users can delete notes.").flows == tidy


def test_a_huge_requirement_gets_a_plan_of_the_usual_size():
    made = plan("Users can add, edit and delete " + ", ".join(f"thing{n}s" for n in range(5000)) + ".")
    assert len(made.flows) <= MAX_FLOWS
    assert made.coverage < 0.1


def test_threads_get_the_same_plan():
    planner = make_planner(Settings(mode="embedded"))
    with ThreadPoolExecutor(4) as pool:
        assert all(made == plan(SHOP) for made in pool.map(planner.plan, [SHOP] * 8))


def test_a_passed_deadline_is_our_failure():
    with pytest.raises(Unavailable):
        plan(SHOP, deadline=Deadline(0))


def test_applying_needs_no_object_and_comes_before_withdrawing():
    flows = plan("Students can apply online and withdraw their application.").flows
    assert ["apply", "withdraw"] in [[step.verb for step in flow.steps] for flow in flows]


def test_withdrawing_is_planned_beside_an_applying_that_cannot_be_tested():
    assert "act withdraw application" in asked("Admins can apply encryption. Users can withdraw their application.")


VERBS = sorted({word for action in ACTIONS.values() for word in (*action.says, *action.nouns, *action.on)})
GLUE = [
    *("users can", "should have", "functionalities for", "such as", "modules including", "in each module", "I want a"),
    *("should", "cannot", "and", "or", "them", "by", "of", "to", "as", "the", "that", "with", "from"),
    *("cart", "status", "information", "empty", "profile", "details", "products", "é", *",.():"),
]
PROSE = st.lists(st.sampled_from(VERBS) | st.sampled_from(GLUE), max_size=25).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["", "Users can ", "It should have features such as "]), PROSE | st.text(max_size=40))
def test_any_text_gives_a_valid_plan(opening, text):
    for made in (plan(opening + text), plan(SHOP, [opening + text])):
        assert Plan.model_validate(made.model_dump()) == made
        assert len(made.flows) <= MAX_FLOWS
        assert len(executions(made)) <= MAX_EXECUTIONS
        assert all(p.relation != "semantic" for flow in made.flows for p in flow.postconditions)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Ask me before a plant is deleted.", {("delete", "valid", "asks_first")}),
        ("When I add a plant, show a confirmation.", {("create", "valid", "acknowledged")}),
        ("Tell me if I add a plant that I already have.", {("create", "duplicate", "acknowledged")}),
        ("When I add a plant, send a confirmation email.", set()),
        ("Use green buttons.", set()),
    ],
)
def test_feedback_is_tested_only_where_it_is_asked_for(sentence, expected):
    flows = plan(f"A garden log. I add, edit and delete plants. {sentence}").flows
    checks = [(flow.steps[flow.step_of(p)], p.relation) for flow in flows for p in flow.postconditions]
    assert {(step.do, step.input, name) for step, name in checks if name in ("asks_first", "acknowledged")} == expected


def test_repeats_on_a_rearranged_list_weigh_no_more_than_the_search():
    made = plan("Users can add, edit and delete clients, and add, edit, delete and search invoices.")
    repeats = [flow for flow in made.flows if flow.postconditions[0].relation == "keeps_its_record"]
    [search] = [flow for flow in made.flows if flow.steps[-1].do == "search"]
    assert [described(flow.steps[-1]) for flow in repeats] == ["edit invoice", "delete invoice"]
    assert sum(flow.weight for flow in repeats) <= search.weight


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("I add events with a budget. I record costs, with a warning once I go over budget.", ("warns", "cost")),
        ("Guests book a table and get a booking reference.", ("gives_a_reference", "table")),
    ],
)
def test_stated_feedback_gets_a_flow(requirement, expected):
    flows = plan(f"A site for us. {requirement}").flows
    assert [f.steps[f.target].subject for f in flows if f.postconditions[0].relation == expected[0]] == [expected[1]]
