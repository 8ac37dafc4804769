"""The policy's system prompt."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from jinja2 import StrictUndefined, Template

TEMPLATE = Path(__file__).with_name("system_prompt.md")


def system_prompt(packages: Mapping[str, str]) -> str:
    """Names the reply format, and each package with its major version."""
    groups = []
    for scope, names in groupby(sorted(packages), lambda name: name.rpartition("/")[0]):
        members = [f"{name.rpartition('/')[2]} {_major(packages[name])}".strip() for name in names]
        listed = ", ".join(members)
        groups.append(listed if not scope else f"{scope}/{listed}" if len(members) == 1 else f"{scope}/{{{listed}}}")
    template = Template(TEMPLATE.read_text(encoding="utf-8"), undefined=StrictUndefined)
    return str(template.render(packages=", ".join(groups)))


def conversation(system: str, requirement: str) -> list[dict[str, str]]:
    return [{"role": "system", "content": system}, {"role": "user", "content": requirement}]


def _major(version: str) -> str:
    return ".".join(version.split(".")[: 2 if version.startswith("0.") else 1])
