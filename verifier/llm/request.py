"""One chat request, in the form that is hashed and the form that is sent."""

import base64
import json
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from verifier.contracts.base import digest
from verifier.llm.prompts import UNTRUSTED_NOTE, has_quoted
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

    @property
    def key(self) -> str:
        """Leaves out the address and the API key, so that a cache outlives both."""
        return digest(json.dumps([self.body(), self.endpoint.extra_body], sort_keys=True))

    def body(self) -> dict[str, Any]:
        endpoint = self.endpoint
        body = {"model": endpoint.model, "messages": self._messages(), endpoint.max_tokens_field: endpoint.max_tokens}
        if endpoint.temperature != "default":
            body["temperature"] = endpoint.temperature
        if endpoint.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        elif endpoint.format == "json_schema":
            schema = {"name": "reply", "strict": True, "schema": strict_schema(self.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return body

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


def _encodable(text: str) -> str:
    """A page can hold half a surrogate pair, which no request can."""
    return text.encode("utf-8", "replace").decode("utf-8")


def _image_part(image: bytes) -> dict[str, Any]:
    kind = "png" if image.startswith(b"\x89PNG") else "jpeg"
    return {"type": "image_url", "image_url": {"url": f"data:image/{kind};base64,{base64.b64encode(image).decode()}"}}
