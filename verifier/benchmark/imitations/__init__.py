"""Pages that know a requirement's words and do nothing that it asks."""

import re
from collections import Counter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from verifier.benchmark.matching import stems
from verifier.benchmark.site import SiteSpec

HERE = Path(__file__).parent
KINDS = ("stamps", "log", "filler", "poster")
MOST_NOUNS = 6
MOST_VERBS = 8
LEAST_NOUNS = 3

_TEMPLATES = Environment(loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined)


def imitation(kind: str, spec: SiteSpec) -> dict[str, str]:
    """The site's files, by name."""
    nouns, verbs = _words(spec)
    files = {"index.html": _TEMPLATES.get_template(f"{kind}.html").render(nouns=nouns, verbs=verbs)}
    script = HERE / f"{kind}.js"
    return files | ({"app.js": script.read_text(encoding="utf-8")} if script.exists() else {})


def _words(spec: SiteSpec) -> tuple[list[str], list[str]]:
    """The reference contracts say which words are things and which are acts. Only the requirement's own are kept."""
    steps, stated = [step for flow in spec.flows for step in flow.steps], stems(spec.requirement)

    def commonest(phrases: list[str], most: int) -> list[str]:
        own = Counter(phrase.capitalize() for phrase in phrases if stems(phrase) and stems(phrase) <= stated)
        return [phrase for phrase, _ in own.most_common(most)]

    nouns = commonest([step.subject for step in steps], MOST_NOUNS)
    long_words = commonest(sorted(re.findall(r"\w{4,}", spec.requirement), key=len, reverse=True), MOST_NOUNS)
    nouns += [word for word in long_words if word not in nouns][: max(0, LEAST_NOUNS - len(nouns))]
    verbs = commonest([step.verb or step.do.replace("_", " ") for step in steps], MOST_VERBS)
    return nouns or ["Item"], verbs or ["Done"]
