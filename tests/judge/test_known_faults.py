"""Where the judge is wrong today. Each moves to its own table once it is mended."""

import pytest
from hypothesis import given

from tests.judge import test_properties as properties
from tests.judge.build import did, kind_of, page
from tests.judge.shop import ALL, CHAIR, LAMP, NEW, STOOL, add
from tests.judge.test_faults import ORDER, bill
from tests.judge.test_referee import DOUBTFUL, Session, referee


def test_a_picture_is_sent_only_when_asked_for(judge):
    session = Session("need_picture", "true")
    assert judge(DOUBTFUL, referee=referee(session, picture=b"png"))["browse"].verdict == "PASS"
    assert [call["images"] for call in session.calls] == [[], [b"png"]]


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


@pytest.mark.parametrize("action", properties.ACTIONS)
@properties.quick
@given(properties.tables())
def test_a_change_that_reprices_another_row_is_never_sure(ask, action, table):
    items, show = table
    relation, step, own, (victim, *others) = properties.effect(action, items)
    after = show([*own, victim._replace(price=0), *others])
    assert kind_of(ask(relation, did(before=show(items), after=after, **step))) != "holds"


@pytest.mark.parametrize("harm", ["repriced", "rejected"])
@pytest.mark.parametrize("action", ["filter", "sort"])
@properties.quick
@given(properties.tables())
def test_a_filter_or_sort_that_changes_a_row_is_never_sure(ask, action, harm, table):
    relation, (*right, victim), leaving = properties.narrowing(action, *table)
    assert kind_of(ask(relation, leaving(right + properties.HARMS[harm](victim)))) != "holds"
