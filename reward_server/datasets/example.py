"""The text that a policy is given and the text that it is taught to answer, under its own chat template."""

from collections.abc import Sequence
from typing import Any

from verifier.intake.thinking import ANSWER_BEGINS

OPEN, CLOSE = "<think>", "</think>"
STAND_IN = "WEBGRADERREPLY"


def prompt_tokens(tokenizer: Any, messages: Sequence[dict[str, str]], **options: Any) -> list[int]:
    """What a rollout starts from. `tokenizer` is one of transformers, and `options` go to its template."""
    return _encode(tokenizer, _render(tokenizer, messages, True, options))


def example_tokens(tokenizer: Any, messages: Sequence[dict[str, str]], **options: Any) -> tuple[list[int], list[int]]:
    """The prompt as a rollout gets it, and the last message as the rollout should go on.

    The reply itself never passes through the template: many drop its reasoning, or cut it at a tag in the site's code.
    """
    *asked, reply = messages
    prompt = _render(tokenizer, asked, True, options)
    whole = _render(tokenizer, [*asked, {"role": "assistant", "content": STAND_IN}], False, options)
    before, _, end = whole.rpartition(STAND_IN)
    lead = before.removeprefix(prompt) if before.startswith(prompt) else ""
    reasoning, answer = _split(reply["content"])
    if prompt.rstrip().endswith(OPEN):
        lead = f"{reasoning}\n{CLOSE}\n\n"
    elif reasoning and not prompt.rstrip().endswith(CLOSE):  # A prompt that ends so has switched thinking off.
        lead = ("" if OPEN in lead else lead) + f"{OPEN}\n{reasoning}\n{CLOSE}\n\n"
    return _encode(tokenizer, prompt), _encode(tokenizer, lead + answer + (end if end.strip() else tokenizer.eos_token))


def _split(reply: str) -> tuple[str, str]:
    """The reasoning and the answer. The opening tag is missing where the writer's own template supplied it."""
    reasoning, closed, answer = reply.partition(CLOSE)
    if closed and (reasoning.lstrip().startswith(OPEN) or reasoning.endswith("\n") or ANSWER_BEGINS.match(answer)):
        return reasoning.strip().removeprefix(OPEN).strip(), answer.lstrip()
    return "", reply


def _render(tokenizer: Any, messages: Sequence[dict[str, str]], to_answer: bool, options: dict[str, Any]) -> str:
    return str(tokenizer.apply_chat_template(messages, add_generation_prompt=to_answer, tokenize=False, **options))


def _encode(tokenizer: Any, text: str) -> list[int]:
    return list(tokenizer.encode(text, add_special_tokens=False, verbose=False))
