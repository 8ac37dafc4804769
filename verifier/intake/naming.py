"""Works out which file a fenced block is."""

import re
from typing import NamedTuple

from verifier.intake.fences import Block

SCRIPTS = ("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "javascript", "typescript", "react")
# Each group holds the extensions and the fence languages that stand for one another.
KINDS = {
    **dict.fromkeys(SCRIPTS, "script"),
    **dict.fromkeys(("css", "scss", "sass", "less", "postcss"), "style"),
    **dict.fromkeys(("html", "htm", "xml", "svg", "vue", "svelte"), "markup"),
    **dict.fromkeys(("json", "jsonc", "webmanifest"), "json"),
    **dict.fromkeys(("md", "markdown", "mdx"), "prose"),
    **dict.fromkeys(("sh", "bash", "shell", "zsh", "console", "cmd", "powershell"), "shell"),
    **dict.fromkeys(("py", "python"), "python"),
    **dict.fromkeys(("yml", "yaml"), "yaml"),
    **{name: name for name in ("csv", "php", "sql", "toml", "glsl")},
}
EXTENSIONS = {*KINDS, "txt", "env", "gitignore"} - {"javascript", "typescript", "react", "python", "console"}
WORD = re.compile(r"(?:\b[A-Za-z]:(?=[\\/]))?[\w./\\@$\[\]+-]+(?::/[\w./-]+)?")
QUOTED = re.compile(r"`([^`\n]+)`|\*\*([^*`\n]+)\*\*|\"([^\"\n]+)\"")
COMMENT = re.compile(r"\s*(?://|/\*|<!--|\{/\*|#(?= ))")
LABEL_WORDS = 4


class Name(NamedTuple):
    path: str
    certain: bool
    """False if a sentence merely mentions the path, as it might before an excerpt."""
    text: str


def kind_of(path: str) -> str | None:
    return KINDS.get(path.rpartition(".")[2].lower())


def name_block(block: Block) -> Name | None:
    """Looks at the fence's own line, the block's first line, and then the prose above."""
    first, _, rest = block.text.partition("\n")
    if path := _path_in(block.info, block):
        return Name(path, True, block.text)
    inner = _path_in(first, block) if len(first) < 300 else None
    if inner and first.strip() == inner:
        return Name(inner, True, rest)
    outer = _name_in_prose(block)
    if inner and COMMENT.match(first) and _is_label(first):
        # The two often differ in detail: "App.tsx" above, "// src/App.tsx" inside.
        path = outer.path if outer and outer.path.endswith(f"/{inner}") else inner
        return Name(path, True, rest if kind_of(path) == "json" or first.lstrip().startswith("#") else block.text)
    return outer


def _name_in_prose(block: Block) -> Name | None:
    lines = [line.strip() for line in block.lead.splitlines() if line.strip()][-4:]
    mention = None
    for distance, line in enumerate(reversed(lines)):
        heading = line.startswith(("#", "**"))
        if (distance == 0 or heading) and (path := _path_in(line, block)):
            if heading or _is_label(line):
                return Name(path, True, block.text)
            mention = Name(path, False, block.text)
        if line.startswith("#"):
            break
    return mention


def _is_label(line: str) -> bool:
    return sum(any(map(str.isalpha, word)) for word in line.split()) <= LABEL_WORDS


def _path_in(line: str, block: Block) -> str | None:
    quoted = [text.strip(" :") for match in QUOTED.finditer(line) for text in match.groups() if text]
    # Spaces belong to a path only if it is set off as a whole and has a folder.
    whole = [text for text in quoted if " " not in text or ("/" in text.partition(" ")[0] and "(" not in text)]
    words = [word.rstrip(".").lstrip("-+") for word in WORD.findall(line.replace("\\_", "_"))]
    words = [word.strip("[]") if word.startswith("[") and word.endswith("]") else word for word in words]
    candidates = [text for text in whole if " " in text or text in words] + words
    return next((path for path in candidates if _fits(path, block)), None)


def _fits(path: str, block: Block) -> bool:
    stem, dot, extension = path.rpartition(".")
    if not dot or extension.lower() not in EXTENSIONS or "://" in path or path.startswith("//"):
        return False
    if not stem and extension in KINDS:  # "save it as an .html file"
        return False
    language, kind = KINDS.get(block.language), kind_of(path)
    return language is None or language == kind or (language, kind) in (("script", "json"), ("json", "script"))
