"""What the trainer can take: rows that are short enough, and enough rows for a batch."""

import os
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jinja2 import TemplateError

from reward_server.datasets.example import example_tokens, prompt_tokens
from verifier.errors import BadInput, Unavailable

# The values of training_configs/, which an installed package does not have.
TOKENIZER = "Qwen/Qwen3-8B"
RL_BATCH_SIZE, RL_MAX_TOKENS = 4, 4096
SFT_BATCH_SIZE, SFT_MAX_TOKENS = 32, 16384
# More than a chat template adds around three messages.
TEMPLATE_TOKENS = 256


@dataclass
class TokenLimit:
    """The tokenizer is fetched only for a conversation that may be too long, so short ones need no network."""

    tokenizer_name: str
    most: int
    has_our_prompt: bool

    def allows(self, messages: list[dict[str, str]]) -> bool:
        """For a system message and a user's, with or without the reply."""
        return self.upper_bound(messages) <= self.most or self.count(messages) <= self.most

    def upper_bound(self, messages: list[dict[str, str]]) -> int:
        """Any token holds a byte or more, and those of our system prompt hold over two on average."""
        system, *others = (len(message["content"].encode()) for message in messages)
        return TEMPLATE_TOKENS + (system // 2 if self.has_our_prompt else system) + sum(others)

    def count(self, messages: list[dict[str, str]]) -> int:
        try:
            if messages[-1]["role"] == "assistant":
                return sum(map(len, example_tokens(self._tokenizer, messages)))
            return len(prompt_tokens(self._tokenizer, messages))
        except TemplateError as error:
            raise BadInput(f"the chat template of {self.tokenizer_name} refuses our messages: {error}") from None

    @cached_property
    def _tokenizer(self) -> Any:
        os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")  # Else it warns that PyTorch is missing.
        from transformers import AutoTokenizer

        try:
            tokenizer = AutoTokenizer.from_pretrained(self.tokenizer_name, trust_remote_code=False)
        except Exception as error:  # Its errors have no common root.
            raise Unavailable(
                f"cannot load the tokenizer of {self.tokenizer_name}, which must count whether each row fits in "
                f"{self.most} tokens: give --tokenizer your model's folder or its name on Hugging Face "
                f"({' '.join(str(error).split())[:300]})"
            ) from None
        if not tokenizer.chat_template:
            raise BadInput(
                f"the tokenizer of {self.tokenizer_name} has no chat template: give --tokenizer a chat model"
            )
        return tokenizer


def require_a_batch(rows: int, batch_size: int, what: str, remedy: str) -> None:
    """VERL drops a batch that is not full, and then divides by the number of batches."""
    if rows < batch_size:
        raise BadInput(
            f"too few {what} for one batch: {rows}, and VERL needs {batch_size}. {remedy}. "
            "If your data.train_batch_size is smaller, give it as --batch-size"
        )
