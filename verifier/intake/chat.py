"""Finds the requirement and the reply in chat messages."""

from pydantic import BaseModel

from verifier.errors import BadInput

TEXT_PARTS = ("text", "input_text", "output_text")


class Part(BaseModel):
    type: str = "text"
    text: str | None = None
    thinking: str | None = None


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None
    reasoning_content: str | None = None

    @property
    def parts(self) -> list[Part]:
        return [Part(text=self.content)] if isinstance(self.content, str) else self.content or []


def requirement_in(messages: list[Message]) -> str:
    """What the user says before the reply. A system message says how to answer, and not what to build."""
    turns = [message for message in messages if message.role in ("user", "assistant")]
    asked = [message for message in turns if message.role == "user"]
    if any(message.role != "user" for message in turns[: len(asked)]):
        raise BadInput(
            "the conversation has several turns, so no one message says what the site must do: "
            "give the whole requirement as `instruction`"
        )
    parts = [part for message in asked for part in message.parts]
    if other := next((part.type for part in parts if part.type not in TEXT_PARTS), None):
        raise BadInput(f"the user's message has a part of type {other!r}, and a requirement must be text alone")
    return "\n\n".join(part.text.strip() for part in parts if part.text)


def reply_in(messages: list[Message]) -> str | None:
    """The assistant's message that ends the conversation. Reasoning that is kept apart becomes its think block."""
    if not messages or (last := messages[-1]).role != "assistant":
        return None
    answer = "".join(part.text or "" for part in last.parts if part.type in TEXT_PARTS)
    reasoning = last.reasoning_content or "".join(part.thinking or "" for part in last.parts)
    if not reasoning.strip() or answer.lstrip().startswith("<think>"):
        return answer
    # A closing tag inside the reasoning would turn the drafts after it into the answer.
    return f"<think>\n{reasoning.replace('</think>', ' ').strip()}\n</think>\n\n{answer}"
