"""What VERL's reward managers know of a rollout and do not pass on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from reward_server.trainers.callers import calling_methods
from reward_server.trainers.reasoning import Tokens

ROLLOUT_KEY = "webgrader_rollout"
_PROMPT_END_TOKENS = 32


@dataclass(frozen=True)
class Rollout:
    group: Any = None
    """Equal within a group, and different in the prompt's next one."""
    prompt_end: str = ""
    tokens: Tokens | None = None


def read_rollout(data: Any, tokenizer: Any) -> Rollout:
    """From the DataProto that `run_single` is given, whose last row is the one to score."""
    columns, tensors = data.non_tensor_batch, data.batch
    # The step that drew the prompt is repeatable, but only the V1 trainers give it. All give the group's uid.
    group = next((columns[name][-1] for name in ("global_steps", "uid") if name in columns), None)
    reply, mask = tensors["responses"][-1].tolist(), tensors["attention_mask"][-1].tolist()
    prompt = tensors["prompts"][-1].tolist() if "prompts" in tensors else []
    if "prompt_len" in columns:  # The agent loop pads on the right; a trainer's batch pads on the left.
        prompt = prompt[: columns["prompt_len"][-1]]
    prompt_end = tokenizer.decode(prompt[-_PROMPT_END_TOKENS:], skip_special_tokens=False)
    return Rollout(group, prompt_end, Tokens(tokenizer, reply[: sum(mask[-len(reply) :])]))


def find_rollout(extra_info: Mapping[str, Any]) -> Rollout:
    """Our manager hands it over. With any other, it is read from the `run_single` that is calling."""
    if isinstance(given := extra_info.get(ROLLOUT_KEY), Rollout):
        return given
    for method, variables in calling_methods():
        data, tokenizer = variables.get("data"), getattr(variables.get("self"), "tokenizer", None)
        if method == "run_single" and hasattr(data, "non_tensor_batch") and tokenizer is not None:
            return read_rollout(data, tokenizer)
    return Rollout()
