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
    for tag in TAG.finditer(reply):
        closes, name = bool(tag[1]), tag[2].lower()
        begins_line = tag.start() == start or reply[tag.start() - 1] == "\n"
        if open_tag:
            # A block that is never closed still ends where the answer begins.
            never_closed = last_closing.get(open_tag, -1) < tag.start()
            if (closes and name == open_tag) or (name == "answer" and not closes and never_closed):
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
