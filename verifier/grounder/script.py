"""A Program as a plain Playwright script."""

from pathlib import Path

import jinja2

from verifier.browser.tab import HEIGHT, WIDTH
from verifier.contracts.program import Program

_ENVIRONMENT = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
_ENVIRONMENT.filters["literal"] = ascii  # A site's text reaches the script only as a Python literal.
_TEMPLATE = _ENVIRONMENT.from_string(Path(__file__).with_name("replay.py.jinja").read_text(encoding="utf-8"))


def playwright_script(program: Program) -> str:
    return _TEMPLATE.render(program=program, width=WIDTH, height=HEIGHT)
