"""What a snapshot says of a page's numbers and charts."""

from datetime import datetime, timezone
from pathlib import Path

import pytest

from verifier import load_settings
from verifier.browser.chromium import Chromium
from verifier.browser.tab import Tab
from verifier.build import Toolchain
from verifier.contracts.program import Action
from verifier.deadline import Deadline
from verifier.sandbox import open_sandbox


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "index.html").write_bytes(Path(__file__).with_name("dashboard.html").read_bytes())
    settings = load_settings()
    with Chromium(settings, open_sandbox(settings.sandbox), Toolchain.open(settings)) as chromium:
        chromium.serve(site)
        with Tab(chromium, datetime(2025, 1, 15, tzinfo=timezone.utc), 1, Deadline(), settings.hang_cpu_seconds) as tab:
            tab.perform(Action(do="start"))
            return tab.page


def test_figures_are_whole_values_and_no_parts_of_dates(page):
    assert [(figure.label, figure.text, figure.value) for figure in page.figures] == [
        ("Revenue", "1.234,50 €", 1234.5),
        ("Balance", "-CHF 1'200.50", -1200.5),
        ("Visitors", "3.4M", 3_400_000),
        ("Margin", "12,5 %", 12.5),
        ("Baking time", "1 h 30 min", 90),
        ("days left to order", "3 days", 4320),
        ("grains", "3", 3),
    ]
    assert len({figure.panel for figure in page.figures}) == 1


def test_each_chart_has_its_own_labels(page):
    assert len(page.charts) == 2
    assert page.chart_labels == [
        ["Sales by month", "Jan", "Feb", "Bread", "Line chart"],
        ["Waste", *map(str, range(21)), "Rye", "Kilograms"],
    ]
