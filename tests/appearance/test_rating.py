import base64
from io import BytesIO

import pytest
from PIL import Image

from tests.fake_endpoint import FakeEndpoint, Status
from verifier.appearance import rate_appearance
from verifier.contracts.flow import Colour
from verifier.errors import Unavailable
from verifier.llm import Models
from verifier.settings import Settings

FOURS = {"note": "Tidy cards.", "layout": 4, "typography": 4, "colour": 4, "components": 4, "content": 4}


@pytest.fixture(scope="module")
def good(capture, library):
    return capture(library)


@pytest.fixture
def rate(tmp_path):
    def rate(replies, views, colours=()):
        with FakeEndpoint(replies) as endpoint:
            session = Models(Settings(mode="hybrid", home=tmp_path, models=endpoint.models(vision=True))).session()
            return rate_appearance(session, views, colours, "A tool library."), endpoint.requests

    return rate


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_the_views_go_as_one_small_sheet(rate, good, count):
    appearance, (request,) = rate([FOURS], [good] * count)
    assert (appearance.score, appearance.method) == (4, "vision_model")
    (image,) = request.images
    width, height = Image.open(BytesIO(base64.b64decode(image.partition(",")[2]))).size
    assert width * height < 720_000
    assert "A tool library." in request.user
    assert "Cordless" not in request.system + request.user


def test_missing_colours_cost_whatever_the_model_says(rate, good):
    appearance, _ = rate([FOURS], [good], [Colour(part="background", name="gold", hex="#ffd700")])
    assert appearance.score == 2.8


def test_no_opinion_saves_a_blank_page(rate, capture):
    assert rate([FOURS], [capture("")])[0].score == 0


def test_one_bad_reply_is_repaired(rate, good):
    assert rate([FOURS | {"layout": 9}, FOURS], [good])[0].score == 4


@pytest.mark.parametrize("reply", ["Five stars!", FOURS | {"layout": 9}, Status(500)])
def test_no_usable_reply_means_no_score(rate, good, reply):
    with pytest.raises(Unavailable):
        rate([reply], [good])
