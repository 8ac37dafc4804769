"""Removes a policy's reasoning, whose drafts must not be built."""

import re

TAG = re.compile(r"<(/?)((?:seed:)?think|thinking|reasoning|answer)>", re.IGNORECASE)
# What follows a real closing tag, and not one that a page's code mentions.
ANSWER_BEGINS = re.compile(r"[ \t]{0,20}(?:\n|\Z|```|<(?:answer|!doctype|html|\w{3,4}Artifact))", re.IGNORECASE)


def without_thinking(reply: str) -> str:
    kept: list[str] = []
    start = 0
    open_tag = None
    first = True
    last_closing = {tag[2].lower(): tag.start() for tag in TAG.finditer(reply) if tag[1]}
    final_answer = _final_answer(reply)
    for tag in TAG.finditer(reply):
        closes, name = bool(tag[1]), tag[2].lower()
        begins_line = tag.start() == start or reply[tag.start() - 1] == "\n"
        if open_tag:
            never_closed = last_closing.get(open_tag, -1) < tag.start()
            if (closes and name == open_tag) or (never_closed and tag.start() == final_answer):
                open_tag, start = None, tag.end()
        elif not closes and begins_line:
            kept.append(reply[start : tag.start()])
            start = tag.end()
            open_tag, first = (None if name == "answer" else name), False
        elif closes and name == "answer":
            if ANSWER_BEGINS.match(reply, tag.end()):
                kept.append(reply[start : tag.start()])
                start = tag.end()
        elif closes and first and (begins_line or ANSWER_BEGINS.match(reply, tag.end())):
            # The chat template supplied the opening tag.
            start, first = tag.end(), False
    return "".join(kept if open_tag else [*kept, reply[start:]])


def _final_answer(reply: str) -> int | None:
    """Where the answer block that ends the reply begins. It also ends reasoning that was never closed.

    Any other answer tag in such reasoning belongs to a draft or a remark, in a reply that was cut off.
    """
    if not reply.rstrip().lower().endswith("</answer>"):
        return None
    return max((tag.start() for tag in TAG.finditer(reply) if tag[0].lower() == "<answer>"), default=None)
