"""The lines of a project's source that say where a step might be done."""

import re
from collections.abc import Mapping

from verifier.contracts.flow import Step
from verifier.language.words import content_stems, stems
from verifier.state.outline import short

_SUFFIXES = (".js", ".jsx", ".ts", ".tsx", ".vue", ".html")
_TELLING = re.compile(r"\bon[A-Z]\w+=|\bon\w+=\"|@\w+=|addEventListener|<(button|route|a|link)\b|\bpath\s*[:=]", re.I)
_NOISE = re.compile(r"\s(class|className|style)=(\"[^\"]*\"|\{[^}]*\}+)")


def source_hints(files: Mapping[str, bytes], step: Step, limit: int) -> str:
    """Handlers, controls and routes that share words with the step; those with the most come first."""
    verbs = set(content_stems(step.verb or step.do.replace("_", " ")))
    nouns = set(content_stems(" ".join([step.subject, step.by, *step.aliases])))
    scored: dict[str, int] = {}
    for name in sorted(files):
        if name.endswith(_SUFFIXES) and "/ui/" not in name:
            for line in files[name].decode("utf-8", "replace").splitlines():
                if len(line) < 400 and _TELLING.search(line):
                    line = _NOISE.sub("", line).strip()
                    words = set(stems(re.sub(r"([a-z])([A-Z])", r"\1 \2", line)))
                    score = 2 * len(words & verbs) + len(words & nouns)
                    scored[f"{name.rpartition('/')[2]}: {short(line, 130)}"] = score
    best = sorted((line for line in scored if scored[line]), key=lambda line: -scored[line])
    return "\n".join(best)[:limit]
