"""One question to a model: the second chances that it gets, and whose fault it is if they do not help."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from verifier.contracts.base import digest
from verifier.deadline import Deadline
from verifier.errors import Unavailable, UnusableReply
from verifier.llm.cache import Transcript
from verifier.llm.reply import Reply
from verifier.llm.request import Request
from verifier.llm.schema import T, read_reply
from verifier.llm.settings import Role
from verifier.llm.transport import Transport

SITE_STRETCH, OWN_STRETCH = 2, 4  # A site can provoke endless thinking, which must not use up its job's time.
HOLD_SECONDS = 600  # Outlasts a client's retries of the job.
NO_TEXT = "(no answer)"  # Providers refuse an empty turn.
BE_BRIEF = "it ran out of tokens before it was complete. Think less, and keep it short."

Code = Literal["model_declined", "model_out_of_tokens", "model_output_malformed"]
_REMEDIES: dict[Code, str] = {
    "model_declined": "reword the requirement, or use a model that accepts it",
    "model_out_of_tokens": "raise `max_tokens` or the server's context, or have the model think less",
    "model_output_malformed": 'set format = "json_schema", or use a stronger model',
}


@dataclass(frozen=True)
class Fault:
    code: Code
    detail: str

    @classmethod
    def of(cls, reply: Reply, error: ValueError) -> "Fault":
        if reply.fault == "model_out_of_tokens":
            return cls(reply.fault, "it ran out of tokens")
        if reply.fault:
            return cls(reply.fault, f"it declined ({reply.detail})" if reply.detail else "it declined")
        return cls("model_output_malformed", str(error)[:500] or "it is not valid")

    @property
    def remedy(self) -> str:
        return _REMEDIES[self.code]

    def __str__(self) -> str:
        return self.detail


class Dialogue:
    def __init__(self, role: Role, transport: Transport, transcript: Transcript, deadline: Deadline) -> None:
        self._role = role
        self._transport, self._transcript, self._deadline = transport, transcript, deadline

    def answer(self, request: Request, schema: type[T], check: Callable[[T], None] | None) -> T:
        answer = self._converse(request, schema, check)
        if not isinstance(answer, Fault):
            self._transcript.keep()
            return answer
        detail = f"the {self._role}'s reply was unusable after one repair: {answer}"
        if request.from_site:
            self._require_control(request, schema)
        elif answer.code != "model_output_malformed":
            detail += f"; {answer.remedy}"
        if self._role == "planner":  # No score rests on a bad plan, and keeping it would fail every rerun.
            self._discard(request, answer)
        else:
            self._transcript.keep()
        raise UnusableReply(detail, answer.code)

    def _require_control(self, request: Request, schema: type[T]) -> None:
        """Each fault has its own control. One saved in better times would say nothing of the endpoint now."""
        control = self._converse(request.control(), schema, None, on_behalf_of=request.key)
        if isinstance(control, Fault):
            self._discard(request, control)
            raise Unavailable(
                f"the {self._role}, {request.endpoint}, gives no usable reply even with the site's content taken out: "
                f"{control}; {control.remedy}"
            )

    def _converse(
        self, request: Request, schema: type[T], check: Callable[[T], None] | None, on_behalf_of: str = ""
    ) -> T | Fault:
        """A reply that was cut off gets one try with more room, and any other bad reply gets one repair."""
        repaired: Fault | None = None
        while True:
            key = digest(request.key, on_behalf_of) if on_behalf_of else request.key
            reply = self._transcript.get_or_fetch(key, partial(self._transport.fetch, request, self._deadline))
            try:
                answer = read_reply(reply.text, schema)
                if check:
                    check(answer)
                return answer
            except ValueError as error:
                fault, problem = Fault.of(reply, error), str(error) or "it is not valid"
            if fault.code == "model_out_of_tokens":
                if request.stretch > 1:
                    return fault
                stretch = SITE_STRETCH if request.from_site or on_behalf_of else OWN_STRETCH
                problem = f"{BE_BRIEF} {request.problem}".strip()  # It helps where the budget cannot grow.
                request = replace(request, stretch=stretch, rejected=request.rejected or NO_TEXT, problem=problem)
            elif repaired:
                return repaired if repaired.code == "model_declined" else fault
            else:
                repaired = fault
                request = replace(request, rejected=reply.text or NO_TEXT, problem=problem)

    def _discard(self, request: Request, fault: Fault) -> None:
        """A greedy model would run out of tokens again, at full price, for each retry of the job."""
        is_greedy = self._transport.dialect(request.endpoint).is_greedy(request.endpoint)
        self._transcript.discard(HOLD_SECONDS if is_greedy and fault.code == "model_out_of_tokens" else 0)
