"""The calls of `webgrader.v1.RewardService`."""

import asyncio
import logging
import time
import uuid
from collections.abc import AsyncIterator
from typing import Any

from grpc import StatusCode

from reward_server.cluster.fleet import NoWorker
from reward_server.cluster.scheduler import Outcome, Overloaded, Scheduler
from reward_server.proto.reward_pb2 import BatchItem, DescribeRequest, Description, Failure, ScoreReply, ScoreRequest
from reward_server.service.evidence import EvidenceStore
from reward_server.service.metrics import Metrics
from reward_server.transport import REASON, REQUEST_ID, RETRY_AFTER, Reason, well_formed
from reward_server.wire import job_from, reply_for
from verifier.errors import BadInput, Unavailable, Untestable

RETRY_AFTER_MS = 2000
MAX_MESSAGE_CHARACTERS = 600  # Escaped, a status message must fit gRPC's 8 KiB of metadata.

_log = logging.getLogger(__name__)


class _WrongFingerprint(Exception):
    """The caller pinned another grader."""


# The first that fits counts.
_FAILURES: dict[type[Exception], tuple[StatusCode, Reason]] = {
    Untestable: (StatusCode.INVALID_ARGUMENT, "untestable"),
    BadInput: (StatusCode.INVALID_ARGUMENT, ""),
    _WrongFingerprint: (StatusCode.FAILED_PRECONDITION, ""),
    Overloaded: (StatusCode.RESOURCE_EXHAUSTED, "queue_full"),
    NoWorker: (StatusCode.UNAVAILABLE, "no_worker"),
    Unavailable: (StatusCode.UNAVAILABLE, "incomplete"),
    Exception: (StatusCode.INTERNAL, ""),
}
_CODE_BY_NUMBER = {code.value[0]: code for code in StatusCode}


class Front:
    def __init__(self, scheduler: Scheduler, metrics: Metrics, evidence: EvidenceStore | None) -> None:
        self._scheduler = scheduler
        self._metrics = metrics
        self._evidence = evidence
        self._blueprint = scheduler.fleet.blueprint

    async def ComputeScore(self, request: ScoreRequest, context: Any) -> ScoreReply:
        item = await self._answer(request)
        if item.HasField("failure"):
            code = _CODE_BY_NUMBER[item.failure.code]
            metadata = [(REQUEST_ID, item.failure.request_id), (REASON, item.failure.reason)]
            if item.failure.reason in ("queue_full", "no_worker"):
                metadata.append((RETRY_AFTER, str(RETRY_AFTER_MS)))
            await context.abort(code, item.failure.message, tuple(metadata))
        return item.reply

    async def ComputeScores(self, requests: AsyncIterator[ScoreRequest], context: Any) -> None:
        # Reading no further than this holds a long stream back, where a full queue would refuse its requests.
        window = asyncio.Semaphore(max(1, (self._scheduler.max_queue or 0) // 2))
        writing = asyncio.Lock()
        under_way: set[asyncio.Task[None]] = set()

        async def answer(index: int, request: ScoreRequest) -> None:
            try:
                item = await self._answer(request)
                item.index = index
                async with writing:
                    await context.write(item)
            finally:
                window.release()

        try:
            index = 0
            async for request in requests:
                await window.acquire()
                task = asyncio.create_task(answer(index, request))
                under_way.add(task)
                task.add_done_callback(under_way.discard)
                index += 1
            await asyncio.gather(*under_way)
        finally:
            for task in under_way:
                task.cancel()

    async def Describe(self, request: DescribeRequest, context: Any) -> Description:
        info, settings = self._blueprint.info, self._blueprint.settings
        return Description(
            fingerprint=info.fingerprint,
            mode=info.mode,
            parts=info.parts,
            functional_weight=settings.functional_weight,
            appearance_weight=settings.appearance_weight,
            workers=self._scheduler.fleet.workers,
            running=self._scheduler.fleet.running,
            queued=self._scheduler.queued,
            max_queue=self._scheduler.max_queue,
        )

    async def _answer(self, request: ScoreRequest) -> BatchItem:
        """Every request ends here, with one line in the log."""
        request_id = uuid.uuid4().hex
        arrived = time.monotonic()
        code = StatusCode.CANCELLED
        facts: dict[str, Any] = {"request_id": request_id, "page_id": request.page_id[:200], "salt": request.salt[:200]}
        try:
            outcome = await self._grade(request, request_id)
            reply = reply_for(outcome.result)
            reply.request_id, reply.queue_seconds, reply.shared = request_id, outcome.queue_seconds, outcome.shared
            if request.include_evidence:
                reply.evidence = outcome.evidence
            code = StatusCode.OK
            facts |= _summary(outcome)
            self._metrics.count_reward(outcome)
            return BatchItem(reply=reply)
        except Exception as error:
            code, reason = next(failure for kind, failure in _FAILURES.items() if isinstance(error, kind))
            if code == StatusCode.INTERNAL:
                _log.exception("internal_error", extra={"request_id": request_id})
            facts["error"] = message = well_formed(str(error))[:MAX_MESSAGE_CHARACTERS]
            return BatchItem(failure=Failure(code=code.value[0], message=message, request_id=request_id, reason=reason))
        finally:
            seconds = time.monotonic() - arrived
            self._metrics.count_request(code.name, seconds)
            _log.info("request", extra=facts | {"code": code.name, "seconds": round(seconds, 3)})

    async def _grade(self, request: ScoreRequest, request_id: str) -> Outcome:
        ours = self._blueprint.info.fingerprint
        if request.fingerprint not in ("", ours):
            raise _WrongFingerprint(f"this server's fingerprint is {ours}, not {request.fingerprint}")
        outcome = await self._scheduler.grade(job_from(request), request.include_evidence or bool(self._evidence))
        if self._evidence:
            await asyncio.to_thread(self._evidence.keep, request_id, outcome.evidence)
        if outcome.result.status != "complete":
            raise Unavailable(outcome.result.error)
        return outcome


def _summary(outcome: Outcome) -> dict[str, Any]:
    result = outcome.result
    logged = {"reward", "functional", "appearance", "unverified", "build", "render", "model_tokens"}
    return result.model_dump(include=logged) | {
        "flows": {flow.id: flow.code for flow in result.flows},
        "verdicts": {flow.id: flow.verdict for flow in result.flows},
        "queue_seconds": round(outcome.queue_seconds, 3),
        "shared": outcome.shared,
    }
