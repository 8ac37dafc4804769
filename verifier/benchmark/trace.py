"""Reference traces: a line a step, over plain Playwright selectors."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

MOVES = frozenset({"click", "dblclick", "press", "drag", "reload", "back", "goto"})
EXPECTATIONS = frozenset(
    {"see", "absent", "count", "order", "value", "url", "alerted", "downloaded", "pictured", "fits"}
)

# S is a selector, V a value, and v a value that may be left out.
SHAPES = {
    "click": "S", "dblclick": "S", "pick": "S", "hover": "S",
    "fill": "SV", "select": "SV", "upload": "SV", "press": "SV", "drag": "SV",
    "reload": "", "back": "", "look": "", "goto": "V", "wait": "V", "answer": "V", "window": "V",
    "see": "Sv", "absent": "Sv", "count": "SV", "order": "SV", "value": "SV",
    "url": "V", "alerted": "V", "downloaded": "V", "pictured": "S", "fits": "",
}  # fmt: skip
USAGE = {"": "", "S": " SELECTOR", "V": " VALUE", "SV": " SELECTOR => VALUE", "Sv": " SELECTOR [=> TEXT]"}


@dataclass(frozen=True)
class Line:
    text: str
    verb: str
    selector: str
    value: str
    is_target: bool
    is_unmet: bool = False  # A working site would meet this expectation, and this one must not.

    @property
    def is_expectation(self) -> bool:
        return self.verb in EXPECTATIONS


Trace = tuple[Line, ...]


def parse_trace(text: str, setups: Mapping[str, str], swap: Mapping[str, str]) -> Trace:
    """Expands each `use`, applies an equivalent's substitutions, and raises ValueError on a wrong line."""
    whole = "\n".join(["", *_expanded(text, setups, ()), ""])  # So a swap can name any line whole, by its ends.
    for old, new in swap.items():
        whole = whole.replace(old, new)
    trace = tuple(_parse_line(line) for line in _lines(whole))
    if sum(line.is_target for line in trace) != 1:
        raise ValueError("mark exactly one action as the target, with '!'")
    if not trace[-1].is_expectation:
        raise ValueError("end with an expectation")
    if unmet := [index for index, line in enumerate(trace) if line.is_unmet]:
        shown = [line for line in trace[unmet[-1] + 1 :] if line.is_expectation and line.verb != "absent"]
        if unmet[0] < target_of(trace) or not shown:
            raise ValueError("put 'unmet' after the target, and follow it with what the site shows instead")
    return trace


def target_of(trace: Trace) -> int:
    return next(index for index, line in enumerate(trace) if line.is_target)


def depth_of(trace: Trace, failed_at: int) -> int:
    """How many moves a user makes before the fault shows. Filling in a form counts with its submit."""
    return sum(line.verb in MOVES or line.is_target for line in trace[:failed_at])


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]


def _expanded(text: str, setups: Mapping[str, str], inside: tuple[str, ...]) -> Iterator[str]:
    for line in _lines(text):
        verb, _, name = line.partition(" ")
        if verb != "use":
            yield line
        elif name not in setups or name in inside:
            raise ValueError(f"'{line}': that set-up {'uses itself' if name in inside else 'is not in [setups]'}")
        else:
            yield from _expanded(setups[name], setups, (*inside, name))


def _parse_line(text: str) -> Line:
    verb, _, rest = text.removeprefix("!").removeprefix("unmet ").strip().partition(" ")
    if verb not in SHAPES:
        raise ValueError(f"'{text}': the verbs are use, {', '.join(SHAPES)}")
    shape = SHAPES[verb]
    selector, arrow, value = rest.partition(" =>") if "S" in shape else ("", rest, rest)
    given = ("S" if selector.strip() else "") + ("V" if arrow else "")
    if given not in (shape.upper(), shape.replace("v", "")):
        raise ValueError(f"'{text}': write '{verb}{USAGE[shape]}'")
    line = Line(text, verb, selector.strip(), value.strip(), text.startswith("!"), text.startswith("unmet "))
    if verb in ("count", "wait", "window") and not line.value.isdecimal():
        raise ValueError(f"'{text}': '{verb}' takes a whole number")
    if verb == "goto" and not line.value.startswith("/"):
        raise ValueError(f"'{text}': 'goto' takes a path that starts with /")
    if line.is_target and line.is_expectation:
        raise ValueError(f"'{text}': the target is an action; use '! look' to test a view as it is")
    if line.is_unmet and not line.is_expectation:
        raise ValueError(f"'{text}': 'unmet' goes before an expectation")
    return line
