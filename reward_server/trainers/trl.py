"""A reward function for TRL's GRPOTrainer and AsyncGRPOTrainer."""

import logging
import secrets
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reward_server.client import Client, RewardError
from reward_server.trainers.callers import calling_methods
from reward_server.trainers.reasoning import Tokens, opening_tag, whole_reply
from reward_server.trainers.salt import hourly_salt
from reward_server.trainers.task import rollout_request
from reward_server.trainers.trl_groups import with_group_means, with_trainers_group_means

__all__ = ["make_reward_function"]

DDP_TIMEOUT = 1800  # Transformers' default.
# The other processes wait for this one, and our error must come before theirs.
SHARE_OF_DDP_TIMEOUT = 0.8

_log = logging.getLogger(__name__)


def make_reward_function(
    target: str | None = None,
    *,
    skip_incomplete: bool = False,
    starts_in_reasoning: bool | None = None,
    tokenizer: Any = None,
    chat_template_kwargs: Mapping[str, Any] | None = None,
    **client_options: Any,
) -> Callable[..., list[float | None]]:
    """The function can be pickled. docs/training.md describes the options."""
    template = _Template(tokenizer, dict(chat_template_kwargs or {}))
    return _RewardFunction({"target": target, **client_options}, skip_incomplete, starts_in_reasoning, template)


@dataclass(frozen=True)
class _Template:
    """How the trainer turns messages into tokens."""

    tokenizer: Any
    arguments: dict[str, Any]
    processor: Any = None

    @classmethod
    def of(cls, trainer: Any) -> "_Template":
        processor = trainer.processing_class
        arguments = {"chat_template": getattr(trainer, "chat_template", None)}
        arguments |= getattr(trainer, "chat_template_kwargs", None) or {}
        return cls(getattr(processor, "tokenizer", processor), arguments, processor)

    def render(self, prompt: Any) -> str:
        if isinstance(prompt, str):
            return prompt
        if self.tokenizer is None:
            return ""
        arguments = self.arguments | {"tokenize": False, "add_generation_prompt": True}
        return str((self.processor or self.tokenizer).apply_chat_template(prompt, **arguments))


@dataclass(eq=False)
class _RewardFunction:
    client_options: dict[str, Any] = field(repr=False)
    skip_incomplete: bool
    starts_in_reasoning: bool | None
    template: _Template = field(repr=False)

    def __post_init__(self) -> None:
        self.__name__ = "webgrader"  # TRL names its metrics after this.

    def __call__(self, prompts: Sequence[Any], completions: Sequence[Any], **columns: Any) -> list[float | None]:
        state = columns.get("trainer_state")
        trainer = _calling_trainer(state)
        template = self.template if trainer is None else _Template.of(trainer)
        tasks, salt = _tasks(prompts, columns), _salt(state)
        all_ids = columns.get("completion_ids") or [None] * len(prompts)
        requests = [
            rollout_request(task, self._reply(prompt, completion, ids, template), salt, None)
            for task, prompt, completion, ids in zip(tasks, prompts, completions, all_ids, strict=True)
        ]
        timeout = SHARE_OF_DDP_TIMEOUT * (DDP_TIMEOUT if trainer is None else trainer.args.ddp_timeout)
        options: dict[str, Any] = {"timeout": timeout} | self.client_options
        # A channel for each batch: the trainer forks data loaders, which an open channel would not survive.
        with Client(**options) as client:
            outcomes = client.score_many(requests)

        for error in (outcome for outcome in outcomes if isinstance(outcome, RewardError)):
            if not (self.skip_incomplete and _may_skip(error)):
                raise error
            if trainer is None and _is_distributed():
                why = "skip_incomplete needs the trainer itself to call this function, as a group may span processes"
                raise RewardError(error.code, f"{error.message}; {why}", error.reason)
            _log.warning("a rollout has no reward: %s", error)
        rewards = [None if isinstance(outcome, RewardError) else outcome.reward for outcome in outcomes]
        if self.skip_incomplete and trainer is not None:
            return with_trainers_group_means(rewards, trainer)
        return with_group_means(rewards, list(zip(prompts, tasks, strict=True)))

    def _reply(self, prompt: Any, completion: Any, ids: Sequence[int] | None, template: _Template) -> str:
        message = _last_message(completion, "assistant")
        if message.get("reasoning_content") or message.get("thinking"):
            return _text(message)  # TRL has taken the reasoning out.
        opening = opening_tag(template.render(prompt), self.starts_in_reasoning)
        tokens = None if ids is None or template.tokenizer is None else Tokens(template.tokenizer, ids)
        return whole_reply(_text(message), opening, tokens)


def _calling_trainer(state: Any) -> Any:
    """The async trainer passes no state, and is in another process."""
    if state is None:
        return None
    callers = (variables.get("self") for _, variables in calling_methods())
    trainers = (caller for caller in callers if hasattr(caller, "num_generations"))
    return next((trainer for trainer in trainers if getattr(trainer, "state", None) is state), None)


def _salt(state: Any) -> str:
    if state is not None:
        return str(state.global_step)
    # The async trainer passes one whole group at a time.
    return hourly_salt() if _is_distributed() else secrets.token_hex(8)


def _is_distributed() -> bool:
    distributed = sys.modules.get("torch.distributed")
    if distributed is None or not distributed.is_available():
        return False
    return bool(distributed.is_initialized() and distributed.get_world_size() > 1)


def _may_skip(error: RewardError) -> bool:
    """A wrong token, pin or certificate would cost every reward of the run."""
    if error.reason in ("untestable", "mismatch"):
        return error.reason == "untestable"
    return error.code in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "RESOURCE_EXHAUSTED")


def _tasks(prompts: Sequence[Any], columns: dict[str, Any]) -> list[Any]:
    if "ground_truth" in columns:
        return list(columns["ground_truth"])
    if "reward_model" in columns:
        return [row["ground_truth"] for row in columns["reward_model"]]
    return [_text(_last_message(prompt, "user")) for prompt in prompts]


def _last_message(conversation: Any, role: str) -> Mapping[str, Any]:
    if isinstance(conversation, str):
        return {"content": conversation}
    return next((message for message in reversed(conversation) if message["role"] == role), {})


def _text(message: Mapping[str, Any]) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part.get("text") or "" for part in content)
