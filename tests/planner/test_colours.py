import pytest

from verifier.planner.colours import requested_colours


def names(text):
    return {colour.part: colour.name for colour in requested_colours(text)}


@pytest.mark.parametrize(
    ("text", "background", "component"),
    [
        ("Make the background old lace and the components dark slate grey.", "old lace", "dark slate gray"),
        ("Give it a cloud white background with navy buttons.", "cloud white", "navy"),
        ("Colour the buttons teal, on a lavender mist background.", "lavender mist", "teal"),
        ("Take pewter as the base color, and deepskyblue for the UI.", "pewter", "deepskyblue"),
        ("Put pale lilac in the outer layout and plum in UI blocks.", "pale lilac", "plum"),
        ("Background: #FFF, accent: #1a2b3c.", "#fff", "#1a2b3c"),
        ("I'd like an off-white background and pearl white cards.", "off white", "pearl white"),
    ],
)
def test_both_colours(text, background, component):
    assert names(f"Build a shop for gold and red wine. {text}") == {"background": background, "component": component}


def test_values():
    light, css = requested_colours("Use a light teal background and rebecca purple components.")
    assert css.hex == "#663399"
    assert light.hex == "#73b9b9"


def test_one_colour_goes_to_the_nearest_part():
    assert names("The buttons should be crimson, whatever the page's background is.") == {"component": "crimson"}


@pytest.mark.parametrize(
    "text",
    ["Sell salmon, chocolate and olive oil.", "Status buttons come in four colors: green, yellow, blue and red.", ""],
)
def test_colour_words_that_style_nothing(text):
    assert requested_colours(text) == []
