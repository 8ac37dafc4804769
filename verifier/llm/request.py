"""One chat request, in the form that is hashed and the form that is sent."""

import base64
import io
import json
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from verifier.contracts.base import digest
from verifier.llm.prompts import UNTRUSTED_NOTE, halved, has_quoted, shrink, without_site
from verifier.llm.schema import outline, strict_schema
from verifier.llm.settings import Endpoint

FORMAT_NOTE = "Reply with one JSON object and nothing else, of this type (a field marked ? is optional):"
REPAIR_NOTE = "That reply cannot be used: {problem}\nSend the whole JSON object again, corrected."
LONGEST_PROBLEM = 2000


@dataclass(frozen=True)
class Request:
    endpoint: Endpoint
    system: str
    user: str
    schema: type[BaseModel]
    images: tuple[bytes, ...] = ()
    rejected: str = ""
    problem: str = ""
    stretch: int = 1  # multiplies the default limits on the reply's length and time
    from_site: bool = False  # A site under test chose some of the content, and may be to blame for a fault.

    @property
    def budget(self) -> int:
        return self.endpoint.max_tokens * (1 if self.endpoint.sets("max_tokens") else self.stretch)

    @property
    def key(self) -> str:
        """Leaves out the address and the API key, so that a cache outlives both."""
        return digest(json.dumps([self.body(), self.endpoint.extra_body], sort_keys=True))

    def body(self) -> dict[str, Any]:
        endpoint = self.endpoint
        body = {"model": endpoint.model, "messages": self._messages(), endpoint.max_tokens_field: self.budget}
        if endpoint.temperature != "default":
            body["temperature"] = endpoint.temperature
        if endpoint.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        elif endpoint.format == "json_schema":
            schema = {"name": "reply", "strict": True, "schema": strict_schema(self.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return body

    def shortened(self) -> "Request":
        """With half of what a site can make long, which includes an earlier reply. Equal to this if that is short."""
        problem = halved(self.problem[:LONGEST_PROBLEM])
        return replace(self, user=shrink(self.user), rejected=halved(self.rejected), problem=problem)

    def control(self) -> "Request":
        """The same question about an empty page."""
        blanks = tuple(map(blank_image, self.images))
        return Request(self.endpoint, self.system, without_site(self.user), self.schema, blanks)

    def _messages(self) -> list[dict[str, Any]]:
        notes = [self.system, UNTRUSTED_NOTE if has_quoted(self.user) else "", FORMAT_NOTE, outline(self.schema)]
        user = _encodable(self.user)
        parts = [{"type": "text", "text": user}, *map(_image_part, self.images)]
        messages: list[dict[str, Any]] = [
            {"role": "system", "content": _encodable("\n".join(filter(None, notes)))},
            {"role": "user", "content": parts if self.images else user},
        ]
        if self.problem:
            problem = _encodable(self.problem[:LONGEST_PROBLEM]).replace("<", "‹")  # It may repeat a site's words.
            messages.append({"role": "assistant", "content": self.rejected})
            messages.append({"role": "user", "content": REPAIR_NOTE.format(problem=problem)})
        return messages


def blank_image(like: bytes | None = None) -> bytes:
    """Of the size of `like`: that size is our choice, so an endpoint that cannot take it must fail the control too."""
    from PIL import Image

    data = io.BytesIO()
    Image.new("RGB", Image.open(io.BytesIO(like)).size if like else (64, 64), "white").save(data, "JPEG")
    return data.getvalue()


def _encodable(text: str) -> str:
    """A page can hold half a surrogate pair, which no request can."""
    return text.encode("utf-8", "replace").decode("utf-8")


def _image_part(image: bytes) -> dict[str, Any]:
    kind = "png" if image.startswith(b"\x89PNG") else "jpeg"
    return {"type": "image_url", "image_url": {"url": f"data:image/{kind};base64,{base64.b64encode(image).decode()}"}}
