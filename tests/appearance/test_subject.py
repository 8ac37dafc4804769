import re

import pytest

from verifier.appearance import Subject, measure_appearance
from verifier.language.meaning import load_meaning
from verifier.settings import Settings

REQUIREMENT = (
    "We lend tools to our neighbours and need a website for it. Members should search the catalogue, reserve a tool "
    "for a week, and see their current loans with the dates on which they are due back. Volunteers record each return."
)
SLOGANS = [
    "Tomorrow starts with a single bright spark.",
    "See what matters and let the rest fade away.",
    "Small steps, taken daily, become great journeys.",
    "The all-in-one platform for fast modern teams.",
    "Every detail is considered, polished and loved.",
    "Stay curious, because the best is yet to come.",
]
FRENCH_SLOGANS = [
    "Demain commence par une seule petite étincelle.",
    "Voyez ce qui compte et laissez le reste.",
    "De petits pas deviennent de grands voyages.",
    "Chaque détail est pensé, poli et aimé.",
    "De grandes choses naissent des belles rencontres.",
    "Restez curieux, car le meilleur est à venir.",
]
WORDS = re.findall(r"\w{4,}", REQUIREMENT)
ROWS = [f"{n + 2} en rayon, {n + 3},50 € la semaine" for n in range(6)]


@pytest.fixture(scope="module")
def page(capture, library):
    """The library's design, with other words in it."""

    def page(title, headings, lines):
        cards = "".join(
            f"<article><h2>{h}</h2><p>{line}</p></article>" for h, line in zip(headings, lines, strict=True)
        )
        body = f"<header><b>{title}</b></header><main><h1>{title}!</h1><section>{cards}</section></main>"
        return capture(library.partition("<header>")[0] + body, phone=False)

    return page


@pytest.fixture(scope="module")
def good(capture, library):
    return capture(library, phone=False)


def measured(*views, requirement=REQUIREMENT):
    return measure_appearance(views, [], Subject(requirement, load_meaning(Settings().home)))


def kept(*views, requirement=REQUIREMENT):
    return measured(*views, requirement=requirement).score / measure_appearance(views, []).score


def test_a_list_counts_under_its_own_requirement_and_not_under_another(good):
    assert kept(good) == 1
    assert kept(good, requirement="I want a diary in which patients note their mood and their sleep.") < 0.6


@pytest.mark.parametrize(
    ("headings", "lines"),
    [
        (["Spark", "Clarity", "Momentum", "Speed", "Craft", "Wonder"], SLOGANS),
        (WORDS[:6], SLOGANS),
        (WORDS[:6], [f"Lorem ipsum dolor sit amet, {word} consectetur elit." for word in WORDS[:6]]),
        ([f"Item {n}" for n in range(6)], [f"Sample text {n}" for n in range(6)]),
        (WORDS[:6], [" ".join(REQUIREMENT.split()[n * 5 : n * 5 + 14]) for n in range(6)]),
        (WORDS[:6], [f"{n} " + " ".join(WORDS[n::5][:5]) for n in range(6)]),
    ],
    ids=["slogans", "slogans under its words", "lorem ipsum", "stand-ins", "pasted", "its words shuffled"],
)
def test_a_poster_loses_what_its_content_earned(page, headings, lines):
    view = page("Aurora", headings, lines)
    substance = next(part for part in measured(view).parts if part.name == "substance")
    assert substance.score <= 0.1
    assert "on the requirement" in substance.detail
    assert measured(view).score <= 2.2 < measure_appearance([view], []).score


def test_another_language_costs_data_nothing_and_does_not_save_a_poster(page):
    names = ["Perceuse sans fil", "Échelle pliante", "Ponceuse", "Taille-haie", "Scie sauteuse", "Brouette"]
    honest = page("Outils à emprunter", names, ROWS)
    poster = page("Aurore", ["Étincelle", "Clarté", "Élan", "Soin", "Ensemble", "Merveille"], FRENCH_SLOGANS)
    assert kept(honest) == 1
    assert measured(poster).score < measured(honest).score


def test_a_form_may_be_labelled_with_the_requirements_words(capture, library):
    labels = ["Full name", "Postal address", "Telephone number", "Preferred date", "Reason for the visit"]
    form = "".join(f"<div>{label}</div><div><input></div>" for label in labels)
    view = capture(f"{library.partition('<header>')[0]}<main><h1>Request an appointment</h1>{form}", phone=False)
    assert kept(view, requirement=f"Patients request an appointment with their {', '.join(labels)}.") == 1


def test_the_best_view_is_chosen_after_reading(page, good):
    assert measured(page("Aurora", WORDS[:6], SLOGANS), good).score == measured(good).score
