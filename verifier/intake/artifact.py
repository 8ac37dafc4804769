"""Reads webArtifact and boltArtifact replies. They look like XML, but their bodies are raw text."""

import html
import re

from verifier.intake.draft import Draft

TAG = re.compile(r"""<(/?)(web|bolt)(Action|Artifact)\b((?:[^<>"]|"[^"<\n]*"){0,1000})>""", re.IGNORECASE)
ATTRIBUTE = re.compile(r"""\b(type|filepath|path)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""", re.IGNORECASE)
FENCE = re.compile(r"(`{3,})[^`\n]*\n")
ESCAPED_CODE = re.compile(r"&lt;[/!A-Za-z]|=&gt;")


def read_artifact(reply: str) -> Draft | None:
    """Takes the file actions of every artifact in order. Shell and start actions are never run."""
    draft = None
    tags = list(TAG.finditer(reply))
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        if tag[1] or tag[3].lower() != "action":
            continue
        values = {found[1].lower(): found[2] or found[3] or found[4] or "" for found in ATTRIBUTE.finditer(tag[4])}
        path = (values.get("filepath") or values.get("path") or "").strip()
        if not path or values.get("type", "file").lower() != "file":
            continue
        draft = draft or Draft(f"{tag[2].lower()}Artifact")
        # Any tag ends a body, so one forgotten closing tag does not swallow the next file.
        body = (
            "" if tag[4].endswith(('"/', "'/", " /")) else reply[tag.end() : following.start() if following else None]
        )
        draft.files[path] = _content(path, body)
        if body and not following:
            draft.note_cut_off(path)
    return draft


def _content(path: str, body: str) -> str:
    text = body.strip()
    if text.startswith("<![CDATA["):
        return text.removeprefix("<![CDATA[").removesuffix("]]>").strip() + "\n"
    if not path.lower().endswith(".md"):
        if fence := FENCE.match(text):
            text = text[fence.end() :].removesuffix(fence[1]).strip()
        # Only a body that was escaped as a whole: among raw tags, &lt; is meant as it stands.
        if "<" not in text and ESCAPED_CODE.search(text):
            text = re.sub(r"&(?:lt|gt|amp|quot|apos|#39);", lambda entity: html.unescape(entity[0]), text)
    return text + "\n" if text else ""
