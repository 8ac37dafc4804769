from tests.judge.build import OURS, did, page
from tests.judge.shop import ALL, LAMP, NEW, STOOL, add, delete
from verifier.judge.dossier import Dossier
from verifier.state.wording import MOST_ROWS


def written(relation, *steps):
    dossier = Dossier()
    for done in steps:
        dossier.add([], [done.transition()], relation)
    return dossier


def test_repeated_values_are_kept():
    shown = page("* Ann | Open | 3", "* Bo | Open | 3", "* Bo | Open | 3", "Open: 3", "Late: 3", "Late: 3")
    text = written("shown", did("open ticket", shown, shown)).text
    assert (text.count("| Open | 3"), text.count("Late: 3")) == (3, 2)


LONG = [f"* Product {n:03} | ${n}.00 [Delete]" for n in range(4 * MOST_ROWS)]


def test_the_touched_record_is_shown_however_long_its_list():
    text = written("record_removed", did("delete product", page(*LONG), page(*LONG[:99], *LONG[100:]), on=99)).text
    assert f"\n  {LONG[99]}" in text and f"- {LONG[99]}" in text
    assert "Product 098" not in text


def test_our_record_is_shown_at_the_end_of_a_long_list():
    assert f"+ * {OURS}" in written("record_added", add(*LONG, NEW, before=page(*LONG))).text


def test_an_unchanged_view_is_shown_only_where_it_bears_on_the_claim():
    done = delete(LAMP, STOOL, others=[(page("Products in stock: 3", name="Dashboard"),) * 2])
    assert "Products in stock: 3" in written("views_agree", done).text
    assert "Dashboard" not in written("asks_first", done).text


def test_a_view_is_written_once_and_then_as_its_differences():
    text = written("record_added", add(*ALL, NEW), delete(LAMP, STOOL)).text
    assert text.count("Desk lamp") == 1
    assert text.count("it starts on v1") == 2


def test_a_new_order_is_written_in_full():
    text = written("ordered", did("sort product", page(*ALL), page(*reversed(ALL)))).text
    assert [line.strip() for line in text.splitlines()[-3:]] == list(reversed(ALL))


def test_equal_evidence_reads_the_same_and_labels_lead_back_to_it():
    first, second = add(*ALL, NEW), add(*ALL, NEW)
    dossier = written("record_added", first)
    assert dossier.text == written("record_added", second).text
    assert dossier.observations_of(dossier.label_of(first.attempt.after)) == [first.attempt.after]
    assert dossier.observations_of("s1") == [first.attempt.before, first.attempt.after]
