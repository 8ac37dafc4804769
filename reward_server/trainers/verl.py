"""Custom reward functions for VERL. Each returns the same flat keys every time, as VERL's batching needs."""

import asyncio
import math
from collections.abc import Mapping, Sequence
from typing import Any

from reward_server.client import AsyncClient, RewardError
from reward_server.proto.reward_pb2 import STAGE_STATUS_OK, Verdict
from reward_server.trainers.reasoning import opening_tag, whole_reply
from reward_server.trainers.salt import hourly_salt
from reward_server.trainers.task import rollout_request
from reward_server.trainers.verl_rollout import find_rollout
from verifier.reward import APPEARANCE_WEIGHT, FUNCTIONAL_WEIGHT, functional_score, reward

__all__ = ["aggregate_score", "compute_score"]

_CLIENT_OPTIONS = ("target", "token", "tls_ca", "fingerprint", "timeout", "retries", "max_concurrency")
_clients: dict[tuple[asyncio.AbstractEventLoop, tuple[Any, ...]], AsyncClient] = {}


async def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: Any,
    extra_info: Mapping[str, Any] | None = None,
    *,
    starts_in_reasoning: bool | None = None,
    **kwargs: Any,
) -> dict[str, float | str]:
    """Asks the server at `target` (or WEBGRADER_TARGET). Raises RewardError if the job is incomplete."""
    info = extra_info or {}
    rollout = find_rollout(info)
    # VERL's own `global_steps` in extra_info is the weights' version, which async trainers change within a group.
    group = info.get("global_steps") if rollout.group is None else rollout.group
    text = whole_reply(solution_str, opening_tag(rollout.prompt_end, starts_in_reasoning), rollout.tokens)
    request = rollout_request(ground_truth, text, hourly_salt() if group is None else str(group), info.get("page_id"))
    reply = await _client_for(kwargs).score(request)
    verdicts = [Verdict.Name(flow.verdict).removeprefix("VERDICT_") for flow in reply.flows]
    built, rendered = reply.build == STAGE_STATUS_OK, reply.render == STAGE_STATUS_OK
    scores = _flat(reply.reward, reply.functional, reply.appearance, built, rendered, verdicts, reply.unverified)
    return {**scores, "request_id": reply.request_id, "fingerprint": reply.fingerprint}


def aggregate_score(
    data_source: str,
    solution_str: str,
    ground_truth: Any,
    extra_info: Mapping[str, Any] | None = None,
    functional_weight: float = FUNCTIONAL_WEIGHT,
    appearance_weight: float = APPEARANCE_WEIGHT,
    **kwargs: Any,
) -> dict[str, float]:
    """Applies the formula to a rollout graded elsewhere. `extra_info` has the keys of a line of results.jsonl."""
    info = extra_info or {}
    if info.get("status") == "incomplete":
        raise RewardError("UNAVAILABLE", info.get("error") or "the job is incomplete", "incomplete")
    built, unverified = _stage_passed(info, "build"), float(info.get("unverified") or 0)
    if not (built and _stage_passed(info, "render")):
        flows = info.get("flows")
        return _flat(0, 0, 0, built, False, ["FAIL"] * (0 if flows is None else len(flows)), unverified)
    appearance = float(_required(info, "appearance"))
    if not 0 <= appearance <= 5:
        raise ValueError(f"extra_info['appearance'] is {appearance}, not from 0 to 5")
    flows = [(float(flow.get("weight", 1)), flow.get("verdict")) for flow in _required(info, "flows")]
    for weight, verdict in flows:
        if not 0 < weight < math.inf or verdict not in ("PASS", "FAIL", "INCONCLUSIVE"):
            raise ValueError(f"a flow needs a weight above 0 and PASS, FAIL or INCONCLUSIVE, not {weight}, {verdict!r}")
    functional = functional_score(flows)
    score = reward(functional, appearance, functional_weight, appearance_weight)
    return _flat(score, functional, appearance, True, True, [verdict for _, verdict in flows], unverified)


def _flat(
    score: float,
    functional: float,
    appearance: float,
    built: bool,
    rendered: bool,
    verdicts: Sequence[str],
    unverified: float,
) -> dict[str, float]:
    values = {
        "score": score,
        "functional": functional,
        "appearance": appearance,
        "built": built,
        "rendered": rendered,
        "flows_passed": verdicts.count("PASS"),
        "flows_failed": verdicts.count("FAIL"),
        "flows_inconclusive": verdicts.count("INCONCLUSIVE"),
        "unverified": unverified,
    }
    return {key: float(value) for key, value in values.items()}


def _required(info: Mapping[str, Any], key: str) -> Any:
    if info.get(key) is None:
        raise ValueError(f"extra_info has no {key!r}, and a missing result is not a score of 0")
    return info[key]


def _stage_passed(info: Mapping[str, Any], stage: str) -> bool:
    status = _required(info, stage)
    if status not in ("ok", "failed", "not_run", True, False):
        raise ValueError(f"extra_info[{stage!r}] is {status!r}, not 'ok', 'failed', 'not_run' or a boolean")
    return status in ("ok", True)


def _client_for(kwargs: Mapping[str, Any]) -> AsyncClient:
    """One client for each event loop, since a channel works only in its own."""
    for stale in [key for key in list(_clients) if key[0].is_closed()]:
        _clients.pop(stale, None)
    options = {name: kwargs[name] for name in _CLIENT_OPTIONS if kwargs.get(name) is not None}
    key = (asyncio.get_running_loop(), tuple(options.items()))
    if key not in _clients:
        _clients[key] = AsyncClient(**options)
    return _clients[key]
