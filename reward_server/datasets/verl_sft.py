"""The dataset class that training_configs/sft.yaml names. It is imported only in VERL's environment."""

from typing import Any

import torch  # type: ignore[import-not-found]
from verl.utils.dataset.multiturn_sft_dataset import MultiTurnSFTDataset

from reward_server.datasets.example import example_tokens


class ReplyDataset(MultiTurnSFTDataset):  # type: ignore[misc]
    """Trains on the last message, after the prompt that a rollout gets.

    VERL's own class renders each message alone. Qwen3's template then takes the reply for an earlier turn, and drops
    its think block: VERL stops on the mismatch or, with `ignore_input_ids_mismatch`, trains without the reasoning.
    """

    def _process_single_message(
        self, index: int, message: Any, full_message: list[Any], tools: Any = None, enable_thinking: bool | None = None
    ) -> tuple[Any, Any, Any, dict[str, Any]]:
        prompt: list[int] = []
        target: list[int] = []
        if index == len(full_message) - 1:
            if message["role"] != "assistant":
                raise ValueError("each conversation must end with the assistant's reply")
            options = dict(self.apply_chat_template_kwargs)
            if enable_thinking is not None:
                options["enable_thinking"] = enable_thinking
            prompt, target = example_tokens(self.tokenizer, [_as_text(one) for one in full_message], **options)
        tokens = torch.tensor(prompt + target, dtype=torch.long)
        loss_mask = torch.tensor([0] * len(prompt) + [1] * len(target), dtype=torch.long)
        return tokens, loss_mask, torch.ones_like(tokens), {}

    def sanity_check(self, *_: Any) -> None:
        """It compares single messages with their conversation, and none is rendered alone here."""


def _as_text(message: dict[str, Any]) -> dict[str, str]:
    """For a model that also sees images, VERL has turned the text into parts."""
    content = message["content"]
    text = content if isinstance(content, str) else "".join(part["text"] for part in content)
    return {"role": message["role"], "content": text}
