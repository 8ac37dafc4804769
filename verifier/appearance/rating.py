"""Appearance as a vision model's opinion, on a fixed rubric."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Annotated

from PIL import Image
from pydantic import BaseModel, Field

from verifier.appearance.capture import DESKTOP, ViewCapture
from verifier.appearance.measure import defect_parts, total
from verifier.appearance.screen import Screen
from verifier.contracts.flow import Colour
from verifier.contracts.result import Appearance, AppearancePart
from verifier.errors import Unavailable
from verifier.llm import ModelSession, load_prompt

_RUBRIC = Path(__file__).with_name("rubric.md")
_CRITERIA = {"layout": 0.25, "typography": 0.15, "colour": 0.15, "components": 0.25, "content": 0.2}
# What a small desktop sheet cannot show, and what no opinion should overrule.
_MEASURED = ("not_blank", "uncluttered", "phone_fit")
# By the number of views, so that a sheet has about 700,000 pixels at most.
_VIEW_WIDTH = {1: 896, 2: 704, 3: 576}
_GAP = 8
_LONGEST_REQUIREMENT = 800

_Mark = Annotated[int, Field(ge=0, le=5)]


class _Rating(BaseModel):
    note: str
    layout: _Mark
    typography: _Mark
    colour: _Mark
    components: _Mark
    content: _Mark


def rate_appearance(
    session: ModelSession, views: Sequence[ViewCapture], colours: Sequence[Colour], requirement: str
) -> Appearance:
    """Asks once, about the first three views. Raises UnusableReply if the model rates other pictures but not these."""
    if not views:
        return Appearance(score=0, method="vision_model")
    if not session.takes_images("appearance"):
        raise Unavailable("the appearance model must see screenshots: remove images = false from its settings")
    views = views[: max(_VIEW_WIDTH)]
    rating = session.ask(
        role="appearance",
        system=load_prompt(_RUBRIC),
        user=f"The site was made for this requirement:\n{requirement[:_LONGEST_REQUIREMENT]}",
        schema=_Rating,
        images=[_sheet(views)],
    )
    merits = [
        AppearancePart(name=name, score=getattr(rating, name) / 5, weight=weight) for name, weight in _CRITERIA.items()
    ]
    min(merits, key=lambda part: part.score).detail = rating.note[:400]
    defects = defect_parts([Screen(view) for view in views], colours, _MEASURED)
    return Appearance(score=total(merits, defects), method="vision_model", parts=merits + defects)


def _sheet(views: Sequence[ViewCapture]) -> bytes:
    width = _VIEW_WIDTH[len(views)]
    height = width * DESKTOP[1] // DESKTOP[0]
    sheet = Image.new("RGB", (width, (height + _GAP) * len(views) - _GAP), "gray")
    for index, view in enumerate(views):
        shot = Image.open(BytesIO(view.screenshot)).resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(shot, (0, (height + _GAP) * index))
    data = BytesIO()
    sheet.save(data, "JPEG", quality=85)
    return data.getvalue()
