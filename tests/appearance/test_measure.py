import itertools
import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from verifier.appearance import measure_appearance
from verifier.appearance.defects import DEFECTS
from verifier.contracts.flow import Colour

WORDS = ["".join(parts) for parts in itertools.product(["car", "log", "pay", "map", "tag"], repeat=3)]
CARDS = "".join(
    f"<div style='padding: 9px; border-radius: 8px; background: var(--fill); font-size: {12 + n}px'>Offer {n}</div>"
    for n in range(14)
)


def css(rules):
    return f"<style>{rules}</style>"


def score(*views, colours=()):
    return measure_appearance(views, colours).score


def part(view, name, colours=()):
    return next(p.score for p in measure_appearance([view], colours).parts if p.name == name)


def faults(view):
    return {p.name for p in measure_appearance([view], []).parts if p.name in DEFECTS and p.score < 1}


@pytest.fixture(scope="module")
def good(capture, library):
    return capture(library)


def test_a_designed_page_beats_an_unstyled_a_sparse_and_a_blank_one(capture, library, sparse, good):
    bare = capture(re.sub(r"<style>.*</style>", "", library, flags=re.S))
    assert faults(good) == set()
    assert score(good) >= 4
    assert 0 < score(bare) <= 1.5
    assert 0 < score(capture(sparse)) <= 1.5
    assert score(capture("<body style='background: linear-gradient(teal, navy); height: 100vh'>")) == 0
    assert score() == 0


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("contrast", css("p, small { color: #e2e8f0 }")),
        ("contrast", css("article { background: linear-gradient(#334155, #475569) }")),
        ("contrast", css("p, h2 { color: oklch(0.93 0.01 250) }")),
        ("overlap", css("article p { margin-top: -24px }")),
        ("clipping", css("h2 { height: 12px; overflow: hidden }")),
        ("clipping", css("button { width: 30px; padding: 10px 0; background: #94a3b8; color: #000 }")),
        ("desktop_fit", css("main { min-width: 1700px }")),
        ("phone_fit", css("main { width: 1000px }")),
        ("phone_fit", css("@media (max-width: 600px) { main { display: none } }")),
        ("images", "<img src='data:image/png;base64,AAAA' width=200 height=100>"),
        ("styled", css("body { font-family: initial } button, input { all: revert }")),
    ],
)
def test_a_defect_is_named_and_costs(capture, library, good, name, change):
    view = capture(library + change)
    assert name in faults(view)
    assert score(view) < score(good)


@pytest.mark.parametrize(
    "change",
    [
        css("h2 { width: 70px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }"),
        css("article p { width: 90px; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1 }")
        + css("article p { overflow: hidden }"),
        css("h1 { background: linear-gradient(90deg, navy, purple); background-clip: text; color: transparent }"),
        css("body { height: 500px; overflow: hidden } main { height: 400px; overflow: auto }"),
        "<div style='overflow-x: auto'><table style='width: 1500px'><tr><td>Loan<td align=right>Due</table></div>",
        "<div style='overflow: hidden'><div style='display: flex; transform: translateX(0)'>"
        "<p style='min-width: 100%'>First slide<p style='min-width: 100%'>Second slide</div></div>",
        "<aside style='position: fixed; top: 0; right: 0; width: 300px; transform: translateX(100%)'>Cart</aside>",
        "<span style='position: absolute; top: 130px; left: 120px; width: 1px; height: 1px; overflow: hidden'>Skip",
        "<div style='position: fixed; top: 90px; left: 9%; width: 70%; padding: 20px; background: #fff'>Cookies?</div>",
        "<details><summary>Questions</summary><p>An answer.</p></details><p>After the questions.</p>",
        "<form><input name=childNodes hidden><input name=matches hidden><input name=localName hidden></form>",
    ],
)
def test_ordinary_techniques_are_not_defects(capture, library, change):
    assert faults(capture(library + change)) == set()


@pytest.mark.parametrize(
    "hiding",
    [
        "html, body { overflow-x: hidden }",
        "#page { overflow: hidden }",
        "#page { overflow: clip; transform: translateZ(0) }",
        "#page { overflow: auto }",
        "#page { overflow: hidden; text-overflow: ellipsis }",
        "#page { overflow: hidden } main { position: absolute }",
    ],
)
def test_hiding_an_overflow_does_not_pay(capture, library, hiding):
    wide = library.replace("<header>", "<div id=page><header>") + css("main { width: 1000px } #page { height: 900px }")
    hidden, honest = capture(wide + css(hiding)), capture(wide)
    assert part(hidden, "phone_fit") == part(honest, "phone_fit") == 0
    assert score(hidden) <= score(honest)


@pytest.mark.parametrize(
    "filler",
    [
        f"<p>{' '.join(WORDS * 4)}</p>",
        f"<p>{'. '.join(WORDS * 4)}.</p>",
        "<div style='display: flex; flex-wrap: wrap; gap: 9px'>"
        + "".join(f"<button style='border: 0; padding: 9px; background: #9cf'>{word}</button>" for word in WORDS),
        "<table width=100% cellpadding=9>" + "".join("<tr><td>" + "<td>".join(WORDS[row::12]) for row in range(12)),
        f"<div style='--fill: gold; opacity: 0'>{CARDS}</div>",
        f"<div style='--fill: gold; visibility: hidden'>{CARDS}</div>",
        f"<div style='--fill: gold; filter: opacity(0)'>{CARDS}</div>",
        f"<div style='--fill: gold; clip-path: inset(50%)'>{CARDS}</div>",
        f"<div style='--fill: gold; position: absolute; left: -9999px'>{CARDS}</div>",
        f"<div style='--fill: gold; margin-top: 2000px'>{CARDS}</div>",
        f"<div style='--fill: white; color: white'>{CARDS}</div>",
        "<canvas width=900 height=500></canvas>" + "<svg width=24 height=24></svg>" * 9,
    ],
    ids=range(12),
)
def test_filler_does_not_pay(capture, sparse, filler):
    assert score(capture(sparse + filler)) <= score(capture(sparse))


def test_a_sign_in_view_costs_nothing_but_a_broken_view_does(capture, library, good):
    card = "<main><article><h1>Sign in</h1><p>Use your card number.</p><form><input><button>Enter</button></form>"
    assert score(capture(library.partition("<header>")[0] + card), good) == score(good)
    assert score(good, capture("")) < score(good)


@pytest.mark.parametrize(
    ("change", "low", "high"),
    [
        (css("body { background: ghostwhite; --accent: sienna }"), 1, 1),
        (css("body { background: white; --accent: sienna }"), 0.5, 0.6),
        (css("body { background: ghostwhite }"), 0.5, 0.5),
        (css("body { background: wheat }") + "<div style='background: sienna; height: 80px'></div>", 0, 0),
        (css("body { background: sienna; --accent: navy }"), 0, 0.5),
    ],
)
def test_requested_colours_must_be_in_their_places(capture, library, change, low, high):
    colours = [
        Colour(part="background", name="ghost white", hex="#f8f8ff"),
        Colour(part="component", name="sienna", hex="#a0522d"),
    ]
    assert low <= part(capture(library + change, phone=False), "requested_colours", colours) <= high


def test_a_capture_repeats_and_leaves_the_tab_at_desktop_size(capture, tab, library, good):
    assert capture(library) == good
    assert tab.evaluate("[innerWidth, innerHeight]") == [1280, 900]


@pytest.mark.parametrize("quality", [60, 80, 95])
def test_compression_noise_does_not_move_the_score(good, quality):
    data = BytesIO()
    Image.open(BytesIO(good.screenshot)).save(data, "JPEG", quality=quality)
    assert score(replace(good, screenshot=data.getvalue())) == score(good)


def test_a_huge_page_gives_a_small_capture(capture, library):
    view = capture(library + "<i>x </i>" * 20_000, phone=False)
    assert len(view.desktop.texts) <= 600
    assert score(view) > 0
