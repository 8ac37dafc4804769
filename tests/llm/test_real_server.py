"""The wire to real servers, which docs/models.md says how to name. A tiny model will do: quality is not tested."""

import io
import os
from typing import Literal

import pytest
from PIL import Image
from pydantic import BaseModel

from verifier.errors import Unavailable
from verifier.llm import Models, quoted
from verifier.llm.settings import Endpoint, ModelSettings
from verifier.planner.model import ModelPlanner
from verifier.settings import Settings

pytestmark = pytest.mark.optin


class Colour(BaseModel):
    colour: Literal["red", "green", "blue"]


def endpoint(kind, **options):
    base = os.environ.get(f"WEBGRADER_TEST_{kind}_API_BASE") or pytest.skip(f"set WEBGRADER_TEST_{kind}_API_BASE")
    model = os.environ.get(f"WEBGRADER_TEST_{kind}_MODEL", kind.lower())
    usual = {"format": "json_schema", "max_tokens": 100, "timeout_seconds": 900, "retries": 0}
    return Endpoint(api_base=base, model=model, **usual | options)


@pytest.fixture
def settings(tmp_path):
    return lambda **roles: Settings(mode="hybrid", home=tmp_path, models=ModelSettings(**roles))


def test_text(settings):
    models = Models(settings(default=endpoint("TEXT")))
    assert models.name("judge") in models.probe("judge")
    session = models.session()
    session.ask("judge", "Name the colour.", quoted("The button is red."), Colour)
    assert session.tokens["judge"] > 30


def test_a_page_longer_than_the_context(settings):
    session = Models(settings(default=endpoint("TEXT"))).session()
    page = quoted("red " * 100 + "🟥" * 200_000, limit=200_000)
    assert isinstance(session.ask("judge", "Name the colour.", page, Colour), Colour)


@pytest.mark.parametrize(("colour", "kind"), [("red", "JPEG"), ("blue", "PNG")])
def test_the_image_reaches_the_model(settings, colour, kind):
    image = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(image, kind)
    session = Models(settings(appearance=endpoint("VISION"))).session()
    answer = session.ask("appearance", "Look.", "What colour is this image?", Colour, [image.getvalue()])
    assert answer.colour == colour


def test_planner(settings):
    planner = ModelPlanner(settings(planner=endpoint("TEXT", max_tokens=250)))
    try:
        plan = planner.plan("Users can add notes.", ["A note can be added."])
    except Unavailable as error:  # The server did answer; its model is too small to plan.
        assert "unusable after one repair" in str(error) or "cut off" in str(error)
        print(error)
    else:
        assert [flow.id for flow in plan.flows] == ["check-1"]
