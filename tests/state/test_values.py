import time
from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from verifier.state.values import values_in

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
LOCALES = st.sampled_from(["en_US", "en_GB", "en_IN", "de_DE", "de_CH", "fr_FR", "es_ES", "pt_BR", "it_IT", "nl_NL"])
DAY = date(2025, 1, 15).toordinal()

WHOLE = {
    "number": {
        "1,234.50": 1234.5, "−5": -5, "3.4M": 3_400_000, ".5": 0.5, "1.234.567": 1_234_567, "0,125": 0.125,
        "2 million": 2_000_000,
    },
    "money": {
        "1.234,50 €": 1234.5, "1 234,50 kr": 1234.5, "1\u202f234,50\xa0kr": 1234.5, "CHF 1'234.50": 1234.5,
        "₹1,23,456": 123_456, "R$ 12,90": 12.9, "USD 40": 40, "USD40": 40, "40 EUR": 40, "¥1200": 1200, "1200円": 1200,
        "1200元": 1200, "-$5": -5, "$-5": -5, "+$5": 5, "- $5": -5, "$1.2k": 1200, "$5m": 5_000_000, "1.234 €": 1234,
        "Rs. 500": 500,
    },
    "percent": {"12%": 12, "12,5 %": 12.5, "-3%": -3},
    "date": dict.fromkeys(
        [
            "2025-01-15", "15/01/2025", "1/15/2025", "1/15/25", "15.01.2025", "Jan 15, 2025", "15 January 2025",
            "January 15th, 2025", "15. Januar 2025", "15 janv. 2025", "15 de enero de 2025", "15 de janeiro de 2025",
            "15 gennaio 2025", "15 januari 2025", "2025年1月15日", "15-Jan-2025",
        ],
        DAY,
    ),
    "time": {"14:00": 840, "2:30 PM": 870, "3:45": 225, "12 am": 0, "9 p.m.": 1260},
    "duration": {
        "45 min": 45, "1 h 30 min": 90, "1h30": 90, "1h30m": 90, "1h 30m": 90, "2 hours": 120, "1.5 hrs": 90,
        "3 days": 4320, "2 weeks": 20_160, "2 Std. 15 Min": 135, "1 hour and 5 minutes": 65,
    },
}  # fmt: skip


@pytest.mark.parametrize("kind", WHOLE)
def test_a_value_is_read_whole(kind):
    read = {text: [value[:3] for value in values_in(text)] for text in WHOLE[kind]}
    assert read == {text: [(kind, number, text)] for text, number in WHOLE[kind].items()}


def test_a_line_gives_its_values_in_order():
    lines = {
        "5 km, 5 m, 5 kg, 250g, 5m": [5, 5, 5, 250, 5],
        "4.5/5": [4.5, 5],
        "3 of 10": [3, 10],
        "4 out of 5": [4, 5],
        "2 × $4.00": [2, 4],
        "2 CHF 4.00": [2, 4],
        "Tea x2": [2],
        "1920x1080": [1920, 1080],
        "$10–$20": [10, 20],
        "10-20": [10, 20],
        "10€-20€": [10, 20],
        "500-1000": [500, 1000],
        "Coffee - $5": [5],
        "~$20.00~ $15.00": [15],
        "~5 min or ~10 min": [5, 10],
        "合计1200元": [1200],
        "2 Std. 15 Min.": [135],
        "Balance: -2 h": [-120],
        "10-20 min": [10, 20],
        "Jan 15-20, 2025": [DAY],
        "9:00-17:00": [540, 1020],
        "2025-01-15T14:00:00Z": [DAY, 840],
        "2025-01-15T14:00:00.000-05:00": [DAY, 840],
        "Order #7 on Jan 15, 2025 at 2:30 PM: $9": [DAY, 870, 9],
    }
    assert {text: [value.number for value in values_in(text)] for text in lines} == lines


def test_what_is_no_quantity_gives_nothing():
    texts = [
        "", "~$20~", "#1042", "WO-1003", "INV-2025-01-15", "A12", "v2.1", "1.2.3", "+1 (555) 123-4567", "555-123-4567",
        "(555) 123-4567", "555-0123", "+49 30 1234567", "01 23 45 67 89", "ann.42@example.com",
        "https://example.com/items/42", "3 hours ago", "5m ago", "vor 3 Tagen", "il y a 2 heures",
    ]  # fmt: skip
    assert {text: values_in(text) for text in texts if values_in(text)} == {}


@pytest.mark.parametrize(
    ("text", "number", "precision", "readings"),
    [
        ("3.50", 3.5, 0.01, ()),
        ("1.2k", 1200, 100, ()),
        ("1.234", 1.234, 0.001, (1234,)),
        ("1,234", 1234, 1, (1.234,)),
        ("1.5 hrs", 90, 6, (1.5,)),
        ("1 h 30 min", 90, 1, ()),
        ("3:45", 225, 1, ()),
        ("03/04/2025", date(2025, 3, 4).toordinal(), 1, (date(2025, 4, 3).toordinal(),)),
        ("Wed, Jan 22", date(2000, 1, 22).toordinal(), 366, ()),
        ("March 2025", date(2025, 3, 1).toordinal(), 31, ()),
    ],
)
def test_precision_and_other_readings(text, number, precision, readings):
    assert [(value.number, *value[3:]) for value in values_in(text)] == [(number, precision, readings)]


@quick
@given(st.integers(-(10**10), 10**10), LOCALES, st.sampled_from(["", "USD", "EUR", "GBP", "CHF", "INR", "BRL"]))
def test_a_formatted_amount_is_read_back(cents, locale, currency):
    amount = Decimal(cents) / 100
    text = format_currency(amount, currency, locale=locale) if currency else format_decimal(amount, locale=locale)
    (value,) = values_in(text)
    assert value.kind == ("money" if currency else "number")
    assert float(amount) in (value.number, *value.readings)  # "1.314" is a whole number in German.


@quick
@given(st.dates(date(1970, 1, 1), date(2060, 1, 1)), LOCALES, st.sampled_from(["short", "medium", "long", "full"]))
def test_a_formatted_date_is_read_back(day, locale, style):
    (value,) = values_in(format_date(day, style, locale))
    assert value.kind == "date"
    assert day.toordinal() in (value.number, *value.readings)


@quick
@given(st.text() | st.lists(st.sampled_from([*"0123456789.,:/-+ '$€%~#hkMſİ٣年月", "Jan", "min", "pm"])).map("".join))
def test_any_text_gives_only_its_own_spans(text):
    assert all(value.text and value.text in text for value in values_in(text))


def test_hostile_text_is_quick():
    values_in("1")
    started = time.process_time()
    for piece in ["1", "1,", "1.", "111 ", "1,111", "1-", "1:", "1h", "1 h ", "~1", "$1", "a1", "0 ", "1.111,"]:
        values_in(piece * (400 // len(piece)))
    assert time.process_time() - started < 0.5
