"""Jobs and results as protocol messages."""

import json

from pydantic import ValidationError

from reward_server.client import score_request
from reward_server.proto.reward_pb2 import Flow, ScoreReply, ScoreRequest
from reward_server.transport import well_formed
from verifier.contracts.base import explain
from verifier.contracts.flow import Plan
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import BadInput


def request_for(job: Job, include_evidence: bool) -> ScoreRequest:
    return score_request(
        job.requirement,
        job.response,
        archive=job.archive,
        plan_json=json.dumps(job.plan.model_dump()) if job.plan else "",
        checklist=job.checklist,
        now=job.now.isoformat() if job.now else "",
        salt=job.salt,
        page_id=job.page_id,
        include_evidence=include_evidence,
    )


def job_from(request: ScoreRequest) -> Job:
    """A request has no field for a path, so the job has none."""
    source = request.WhichOneof("project")
    if source is None:
        raise BadInput("the request has no project: set response or archive")
    if not request.requirement.strip():
        raise BadInput("the request has no requirement")
    try:
        plan = Plan.model_validate_json(request.plan_json) if request.plan_json else None
    except ValidationError as error:
        raise BadInput(f"plan_json: {explain(error)}") from None
    fields = {
        "page_id": request.page_id,
        "requirement": request.requirement,
        source: getattr(request, source),
        "plan": plan,
        "checklist": list(request.checklist),
        "now": request.now or None,
        "salt": request.salt,
    }
    try:
        return Job.model_validate(fields)
    except ValidationError as error:
        raise BadInput(explain(error)) from None


def reply_for(result: Result) -> ScoreReply:
    return ScoreReply(
        page_id=result.page_id,
        reward=result.reward,
        functional=result.functional,
        appearance=result.appearance,
        unverified=result.unverified,
        build=f"STAGE_STATUS_{result.build.upper()}",
        render=f"STAGE_STATUS_{result.render.upper()}",
        flows=[
            Flow(
                id=flow.id,
                title=well_formed(flow.title),
                weight=flow.weight,
                verdict=f"VERDICT_{flow.verdict}",
                code=flow.code,
                reason=well_formed(flow.reason),
                feature=flow.feature,
            )
            for flow in result.flows
        ],
        fingerprint=result.fingerprint,
        seconds=result.seconds,
        timings=result.timings,
        model_tokens=result.model_tokens,
        tokens_by_role=result.tokens_by_role,
        result_json=json.dumps(result.model_dump()),
    )


def result_from(reply: ScoreReply) -> Result:
    return Result.model_validate(json.loads(reply.result_json))
