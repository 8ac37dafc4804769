"""Asking a role's model for a typed answer."""

import json
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from verifier.contracts.base import digest
from verifier.deadline import Deadline
from verifier.errors import BadInput, Unavailable, UnusableReply
from verifier.llm.cache import ReplyCache, Transcript
from verifier.llm.dialogue import Dialogue, Fault
from verifier.llm.prompts import has_quoted, load_prompt
from verifier.llm.request import Request, blank_image
from verifier.llm.schema import T, read_reply
from verifier.llm.settings import ROLES, Role
from verifier.llm.transport import Transport

if TYPE_CHECKING:  # verifier.settings imports this package.
    from verifier.settings import Settings

PROBE_SECONDS = 120
MOST_EXHAUSTIONS = 2  # Each takes minutes, so a page that provokes many could outlast its job's deadline.
_GUIDANCE = Path(__file__).with_name("guidance.md")
_SHAPES_REPLIES = {"format", "temperature", "max_tokens", "extra_body", "images"}


class _Probe(BaseModel):
    ok: Literal[True]


class Models:
    """The roles of one grader. Thread-safe, cheap to make, and with nothing to close."""

    def __init__(self, settings: "Settings") -> None:
        self._offline = settings.models.offline
        self._endpoints = {role: settings.models.endpoint(role) for role in ROLES}
        folder = (settings.models.cache or settings.home / "replies").expanduser()
        self._cache = ReplyCache(folder, settings.models.cache_mb, read_only=self._offline)
        self._transport = Transport(settings.home / "locks" / "endpoints", offline=self._offline)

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
        seconds = min(self._endpoints[role].timeout_seconds, PROBE_SECONDS)
        endpoint = self._endpoints[role].model_copy(update={"retries": 0, "timeout_seconds": seconds})
        if self._offline:
            return f"{endpoint.model}, from the cache alone"
        images = (blank_image(),) if endpoint.images else ()
        request = Request(endpoint, "This is a connection test.", 'Reply {"ok": true}', _Probe, images)
        reply = self._transport.fetch(request, Deadline(2 * PROBE_SECONDS))  # It may wait for a slot first.
        try:
            read_reply(reply.text, _Probe)
        except ValueError as error:
            fault = Fault.of(reply, error)
            raise Unavailable(f"{endpoint} answers, but not as asked: {fault}; {fault.remedy}") from None
        adapted = str(self._transport.dialect(endpoint))
        return f"{endpoint} (adapted to it: {adapted})" if adapted else str(endpoint)

    def session(self, deadline: Deadline | None = None) -> "ModelSession":
        return ModelSession(self, deadline or Deadline())


class ModelSession:
    """The requests of one job: they share its deadline, and `tokens` counts them by role, cached ones too."""

    def __init__(self, models: Models, deadline: Deadline) -> None:
        self.tokens: dict[str, int] = {}
        self.guidance: dict[Role, str] = {}  # from skills, for the step or flow at hand
        self._models = models
        self._deadline = deadline
        self._counting = threading.Lock()
        self._exhaustions = 0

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

        Whatever a site controls belongs in `user`, inside `quoted()`, or in `images`: that is what gets shortened if
        the request does not fit the model, and what a control leaves out. `images` are JPEG or PNG, and are not sent
        if the endpoint takes none. `check` raises ValueError to demand the one repair.

        Raises UnusableReply if the model twice declines, runs out of tokens or breaks the schema. With a site's
        content in the request, it does so only if the same request without that content gets an answer; if not,
        and whenever the endpoint fails, it raises Unavailable.
        """
        models = self._models
        models.require(role)
        endpoint = models._endpoints[role]
        if advice := self.guidance.get(role):
            system += f"\n\n{load_prompt(_GUIDANCE, advice=advice)}"
        shown = tuple(images) if endpoint.images else ()
        from_site = role != "evolution" and (has_quoted(user) or bool(shown))
        if from_site and self._exhaustions >= MOST_EXHAUSTIONS:
            why = f"the {role} was not asked: models have run out of tokens {MOST_EXHAUSTIONS} times on this site"
            raise UnusableReply(why, "model_out_of_tokens")
        request = Request(endpoint, system, user, schema, shown, from_site=from_site)
        transcript = Transcript(models._cache, self._deadline)
        try:
            with transcript:
                return Dialogue(role, models._transport, transcript, self._deadline).answer(request, schema, check)
        except UnusableReply as error:
            self._exhaustions += from_site and error.code == "model_out_of_tokens"
            raise
        except OSError as error:
            raise Unavailable(f"the reply cache cannot be used: {error}") from None
        finally:
            if transcript.tokens:
                with self._counting:
                    self.tokens[role] = self.tokens.get(role, 0) + transcript.tokens
