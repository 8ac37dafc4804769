"""The wire to real servers, which docs/models.md says how to name. A tiny model will do: quality is not tested."""

import io
import json
import os
from typing import Literal

import pytest
from PIL import Image
from pydantic import BaseModel

from tests.service.sites import FLOW, PLAN, REQUIREMENT, WORKING
from tests.skills import desk
from verifier import Grader, Job, load_settings
from verifier.errors import Unavailable
from verifier.evolution.budget import Adviser, Budget
from verifier.evolution.maintainer import maintain
from verifier.evolution.memory import LOG, Memory
from verifier.evolution.state import State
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
    usual = {"format": "json_schema", "max_tokens": 300, "timeout_seconds": 900, "retries": 0}
    extra_body = json.loads(os.environ.get(f"WEBGRADER_TEST_{kind}_EXTRA_BODY", "{}"))
    return Endpoint(api_base=base, model=model, extra_body=extra_body, **usual | options)


@pytest.fixture(scope="module")
def home():
    return load_settings().home


@pytest.fixture
def settings(home, tmp_path):
    return lambda **roles: Settings(mode="hybrid", home=home, models=ModelSettings(cache=tmp_path / "replies", **roles))


def graded(settings, job):
    """A complete result means that the server accepted every request."""
    with Grader(settings) as grader:
        result = grader.grade(job)
    print(result.tokens_by_role, [(flow.verdict, flow.reason) for flow in result.flows], result.appearance)
    assert result.status == "complete", result.error
    return result


def test_text(settings):
    models = Models(settings(default=endpoint("TEXT")))
    assert models.name("judge") in models.probe("judge")
    session = models.session()
    session.ask("judge", "Name the colour.", quoted("The button is red."), Colour)
    assert session.tokens["judge"] > 30


def test_an_address_and_a_name_are_enough(settings):
    named = endpoint("TEXT")
    models = Models(settings(default=Endpoint(api_base=named.api_base, model=named.model)))
    try:
        line = models.probe("judge")
    except Unavailable as error:  # The server took the request; its model is too small to follow it.
        assert "answers, but not as asked" in str(error)
        print(error)
    else:
        assert named.model in line


def test_a_model_that_is_given_too_few_tokens_is_not_the_site_s_fault(settings):
    session = Models(settings(default=endpoint("TEXT", max_tokens=2))).session()
    with pytest.raises(Unavailable, match="content taken out: it ran out of tokens"):
        session.ask("judge", "Name the colour.", quoted("The button is red."), Colour)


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
    planner = ModelPlanner(settings(planner=endpoint("TEXT", max_tokens=600)))
    try:
        plan = planner.plan("Users can add notes.", ["A note can be added."])
    except Unavailable as error:  # The server did answer; its model is too small to plan.
        assert "unusable after one repair" in str(error)
        print(error)
    else:
        assert [flow.id for flow in plan.flows] == ["check-1"]


def test_grounder(settings):
    """Code does not know this site's word for adding."""
    result = graded(settings(default=endpoint("TEXT")), desk.job("add", opener="Assign ticket"))
    assert result.tokens_by_role["grounder"] > 300


def test_judge(settings):
    flow = FLOW | {"postconditions": [{"relation": "semantic", "text": "The new note is last in the list."}]}
    job = Job(requirement=REQUIREMENT, response=WORKING, plan=PLAN | {"flows": [flow]})
    assert graded(settings(default=endpoint("TEXT")), job).tokens_by_role["judge"] > 300


def test_appearance(settings):
    roles = settings(default=endpoint("TEXT"), appearance=endpoint("VISION"))
    result = graded(roles, Job(requirement=REQUIREMENT, response=WORKING, plan=PLAN))
    assert result.appearance_detail.method == "vision_model"
    assert result.tokens_by_role["appearance"] > 300


def test_evolution(settings, tmp_path):
    state = State(grader="", train="", eval="", start=desk.graph(), graph=desk.graph())
    memory = Memory(tmp_path / "memory")
    maintain(memory, [], 1, ["ground"], Adviser(Models(settings(evolution=endpoint("TEXT"))), Budget(state)))
    print(state.tokens, memory.text(LOG))
    assert state.tokens > 300
    assert memory.text(LOG)
