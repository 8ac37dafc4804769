"""Asking a role's model for a typed answer."""

import io
import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from verifier.contracts.base import digest
from verifier.deadline import Deadline
from verifier.errors import BadInput, Unavailable, UnusableReply
from verifier.llm.cache import Reply, ReplyCache
from verifier.llm.prompts import load_prompt
from verifier.llm.request import Request
from verifier.llm.schema import T, read_reply
from verifier.llm.settings import ROLES, Role

if TYPE_CHECKING:  # verifier.settings imports this package.
    from verifier.settings import Settings

PROBE_SECONDS = 120
_GUIDANCE = Path(__file__).with_name("guidance.md")
_SHAPES_REPLIES = {"format", "temperature", "max_tokens", "extra_body", "images"}


class _Probe(BaseModel):
    ok: Literal[True]


class Models:
    """The roles of one grader. Thread-safe, cheap to make, and with nothing to close."""

    def __init__(self, settings: "Settings") -> None:
        self._offline = settings.models.offline
        self._endpoints = {role: settings.models.endpoint(role) for role in ROLES}
        self._cache = ReplyCache((settings.models.cache or settings.home / "replies").expanduser())
        self._slots = settings.home / "locks" / "endpoints"

    def has(self, role: Role) -> bool:
        endpoint = self._endpoints[role]
        return bool(endpoint.model and (endpoint.api_base or self._offline))

    def require(self, *roles: Role) -> None:
        for role in roles:
            if not self.has(role):
                key = "api_base" if self._endpoints[role].model else "model"
                shared = "" if (role, key) == ("appearance", "model") else f" or WEBGRADER_{key.upper()}"
                raise BadInput(
                    f"the {role} role has no {key}: set WEBGRADER_{role.upper()}_{key.upper()}{shared}, "
                    f"or {key} under [models.{role}] in the settings file"
                )

    def name(self, role: Role) -> str:
        return self._endpoints[role].model

    def fingerprint_parts(self) -> dict[str, str]:
        """What can change a reward. Addresses, keys, limits and the evolution model cannot."""
        return {
            f"model.{role}": f"{endpoint.model} "
            + digest(json.dumps(endpoint.model_dump(include=_SHAPES_REPLIES), sort_keys=True))[:8]
            for role, endpoint in self._endpoints.items()
            if role != "evolution" and self.has(role)
        }

    def probe(self, role: Role) -> str:
        """Send one small request, past the cache. Returns a line for `doctor`, or raises BadInput or Unavailable."""
        self.require(role)
        endpoint = self._endpoints[role].model_copy(update={"retries": 0})
        if self._offline:
            return f"{endpoint.model}, from the cache alone"
        images = (_blank_image(),) if endpoint.images else ()
        request = Request(endpoint, "This is a connection test.", 'Reply {"ok": true}', _Probe, images)
        reply = self._fetch(request, Deadline(PROBE_SECONDS))
        try:
            read_reply(reply.text, _Probe)
        except ValueError:
            raise Unavailable(
                f'{endpoint.model} at {endpoint.api_base} answers, but not as asked; try format = "json_schema"'
            ) from None
        return f"{endpoint.model} at {endpoint.api_base}"

    def session(self, deadline: Deadline | None = None) -> "ModelSession":
        return ModelSession(self, deadline or Deadline())

    def _reply(self, request: Request, deadline: Deadline) -> Reply:
        deadline.check()
        try:
            if not self._offline:
                return self._cache.get_or_fetch(request.key, lambda: self._fetch(request, deadline), deadline)
            if reply := self._cache.get(request.key):
                return reply
        except OSError as error:
            raise Unavailable(f"the reply cache cannot be used: {error}") from None
        raise Unavailable(f"offline, and the cache has no reply of {request.endpoint.model} to this request")

    def _fetch(self, request: Request, deadline: Deadline) -> Reply:
        from verifier.llm.transport import fetch

        return fetch(request, self._slots, deadline)

    def _forget(self, request: Request, reply: Reply) -> None:
        if not self._offline:
            self._cache.forget(request.key, reply)


class ModelSession:
    """The requests of one job: they share its deadline, and `tokens` counts them by role, cached ones too."""

    def __init__(self, models: Models, deadline: Deadline) -> None:
        self.tokens: dict[str, int] = {}
        self.guidance: dict[Role, str] = {}  # from skills, for the step or flow at hand
        self._models = models
        self._deadline = deadline
        self._counting = threading.Lock()

    def has(self, role: Role) -> bool:
        return self._models.has(role)

    def takes_images(self, role: Role) -> bool:
        return self._models._endpoints[role].images

    def ask(
        self,
        role: Role,
        system: str,
        user: str,
        schema: type[T],
        images: Sequence[bytes] = (),
        check: Callable[[T], None] | None = None,
    ) -> T:
        """Return the model's answer as a `schema`, whose outline is added to `system`.

        Whatever a site controls belongs in `user`, inside `quoted()`: that is what gets shortened if the request
        does not fit the model. `images` are JPEG or PNG, and are left out if the endpoint takes none. `check`
        raises ValueError to demand the one repair; a second bad answer raises UnusableReply. A failed endpoint
        raises Unavailable.
        """
        self._models.require(role)
        endpoint = self._models._endpoints[role]
        if advice := self.guidance.get(role):
            system += f"\n\n{load_prompt(_GUIDANCE, advice=advice)}"
        request = Request(endpoint, system, user, schema, tuple(images) if endpoint.images else ())
        rejected: list[tuple[Request, Reply]] = []
        while len(rejected) < 2:
            reply = self._models._reply(request, self._deadline)
            with self._counting:
                self.tokens[role] = self.tokens.get(role, 0) + reply.tokens
            try:
                answer = read_reply(reply.text, schema)
                if check:
                    check(answer)
                return answer
            except ValueError as error:
                rejected.append((request, reply))
                request = replace(request, rejected=reply.text, problem=str(error) or "it is not valid")
        if role == "planner":  # No score rests on a bad plan, and keeping it would fail every rerun.
            for pair in rejected:
                self._models._forget(*pair)
        raise UnusableReply(f"the {role}'s reply was unusable after one repair: {request.problem[:500]}")


def _blank_image() -> bytes:
    from PIL import Image

    data = io.BytesIO()
    Image.new("RGB", (64, 64), "white").save(data, "JPEG")
    return data.getvalue()
