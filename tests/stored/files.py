"""Reads the samples without the product, and says what a reading has lost."""

import json
import tarfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import tomli

RELEASE = Path(__file__).with_name("d4342a8")


def unpack(path, folder):
    with tarfile.open(path) as archive:
        for member in archive:
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def values(path):
    """Each object of a TOML or JSON file, however the objects are laid out."""
    text, found = path.read_text(encoding="utf-8"), []
    if path.suffix == ".toml":
        return [tomli.loads(text)]
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        found.append(value)
        text = text[end:]
    return found


def lost(stored, read, place=""):
    """The places where `read` lacks or alters something of `stored`. It may have more keys, and a later version."""
    if isinstance(stored, dict) and isinstance(read, dict):
        gone = [f"{place}/{key}: gone" for key in stored if key not in read]
        return gone + [one for key in stored if key in read for one in lost(stored[key], read[key], f"{place}/{key}")]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        pairs = enumerate(zip(stored, read, strict=True))
        return [one for index, pair in pairs for one in lost(*pair, f"{place}/{index}")]
    is_same = stored == read and isinstance(stored, bool) == isinstance(read, bool)
    is_migrated = place.endswith("/version") and isinstance(read, int) and read > stored
    return [] if is_same or is_migrated else [f"{place}: {stored!r:.200} became {read!r:.200}"]


class Page(HTMLParser):
    """The text of a report's page, and the files that it links to or shows."""

    def __init__(self, path):
        super().__init__()
        self._folder, self._parts, self._target = path.parent, [], None
        self.files, self.links = set(), {}
        self.feed(path.read_text(encoding="utf-8"))
        self._text = "".join("".join(self._parts).split())

    def lacks(self, *texts):
        return [text for text in texts if "".join(text.split()) not in self._text]

    def handle_starttag(self, tag, attributes):
        address = urlsplit(dict(attributes).get("href") or dict(attributes).get("src") or "").path
        self._target = (self._folder / unquote(address)).resolve() if address else None
        self.files |= {self._target} - {None}

    def handle_endtag(self, tag):
        self._target = None

    def handle_data(self, data):
        self._parts.append(data)
        if self._target:
            self.links[data] = self._target
