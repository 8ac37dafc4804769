"""Accounts that a site shows its visitors, or that its source holds."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from verifier.contracts.page import Snapshot
from verifier.grounder.views import Hop

_WORD = r"[\"'“‘`]?([\w.@+#!$%&*-]*[\w#!$%&*])[\"'”’`]?"
_EMAIL = r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
_PAIR = re.compile(rf"{_WORD}\s*(?:/|\|)\s*(?:pass(?:word)?:?\s*)?{_WORD}", re.IGNORECASE)
_USER = re.compile(
    rf"({_EMAIL})|\b(?:user ?name|user|login|account|id)\b\s*(?::|\s(?=[\"'“‘]))\s*{_WORD}", re.IGNORECASE
)
_PASSWORD = re.compile(
    rf"\bpass(?:word)?s?\b(?: for [\w ]{{3,20}}?)?\s*(?::|\bis\b|\s(?=[\"'“‘]|\S*\d))\s*{_WORD}", re.IGNORECASE
)
_IN_SOURCE = re.compile(r"\{[^{}]{0,400}?\bpassword['\"]?\s*:\s*['\"]([^'\"]{3,40})['\"][^{}]{0,400}")
_SOURCE_FIELD = r"\b(?:{})['\"]?\s*:\s*['\"]([^'\"]{{2,60}})['\"]"


@dataclass(frozen=True)
class Credential:
    """With no user, the form is sent as the site, or its `button`, filled it."""

    label: str = ""
    user: str = ""
    password: str = ""
    button: Hop | None = None
    alias: str = ""  # a user name, for a form that does not ask for the email address


def on_show(page: Snapshot) -> Iterator[Credential]:
    labels = [control.name for control in page.controls if not control.is_field and "@" in control.name]
    lines = [line for line in (*page.lines, *page.notices, *page.frame, *labels) if len(line) < 300]
    text = "\n".join(lines)
    passwords = [(found.start(), found[1]) for found in _PASSWORD.finditer(text) if not _is_prose(found[1])]
    for line in lines:
        for found in _PAIR.finditer(line):
            is_told = "@" in found[1] or re.search(r"demo|admin|test|try|account|login|credential", line, re.IGNORECASE)
            is_told = is_told or (re.search(r":\s*$", line[: found.start()]) and re.search(r"[a-z]{3}\d", found[2]))
            if is_told and not found[1].isdigit() and "@" not in found[2].strip("@")[-1:] and not _is_prose(found[2]):
                yield Credential(line[: found.end()][-70:], found[1], found[2])
    for found in _USER.finditer(text):
        user = found[1] or found[2]
        following = [password for at, password in passwords if at > found.start()]
        password = (following or [password for _, password in passwords] or [""])[0]
        label = text[text.rfind("\n", 0, max(0, found.start() - 1)) + 1 : found.end()][-70:]
        if password or (found[1] and re.search(r"demo|any password", text, re.IGNORECASE)):
            yield Credential(label, user, password)


def in_source(files: Mapping[str, bytes]) -> Iterator[Credential]:
    for text in _scripts(files):
        for found in _IN_SOURCE.finditer(text):
            email, name, role = (
                next(iter(re.findall(_SOURCE_FIELD.format(keys), found[0])), "")
                for keys in ("email", "username|user|login", "role|type")
            )
            if email or name:
                yield Credential(f"{role} {email or name}", email or name, found[1], alias=name)


def _scripts(files: Mapping[str, bytes]) -> Iterable[str]:
    suffixes = (".js", ".jsx", ".ts", ".tsx", ".vue", ".html")
    return (
        data.decode("utf-8", "replace")
        for name, data in files.items()
        if name.endswith(suffixes) and b"password" in data
    )


def _is_prose(word: str) -> bool:
    return word.casefold() in ("any", "required", "must", "at", "the", "a", "email", "username", "register", "sign")
