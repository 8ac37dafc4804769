"""A page in few words, for a model."""

from collections.abc import Iterable

from verifier.contracts.flow import Step
from verifier.contracts.page import Collection, Control, Snapshot
from verifier.state.lists import real_records


def short(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def joined(parts: Iterable[str], limit: int, separator: str = "; ") -> str:
    return short(separator.join(part for part in parts if part), limit)


def step_text(step: Step) -> str:
    details = [
        f"by {step.by}" * bool(step.by),
        " ".join(step.keys),
        f"with {step.input} input" * (step.input != "valid"),
    ]
    details += [f'{given.field}="{given.value}"' for given in step.values]
    verb = f"({step.verb})" if step.verb else ""
    return " ".join(filter(None, [step.do, verb, step.subject, *details]))


def control_text(control: Control) -> str:
    name = short(control.name or control.placeholder, 40) or f"icon:{short(control.hint, 24)}"
    kind = control.type if control.role == "textbox" and control.type not in ("", "text") else control.role
    parts = ["" if kind == "button" else f"{kind}:", name]
    if control.value:
        parts.append(f'="{short(control.value, 30)}"')
    if control.options:
        parts.append(f"({joined(control.options, 70, '/')})")
    states = ["on" * control.on, "disabled" * control.disabled, "menu" * (control.popup and not control.is_field)]
    states += [f"{key} {control.limits[key]}" for key in ("min", "max") if key in control.limits]
    states.append(short(control.invalid, 50) if control.value else "required" * bool(control.invalid))
    return "".join(parts) + (f" [{', '.join(filter(None, states))}]" if any(states) else "")


def list_text(collection: Collection) -> str:
    columns = f" ({joined(collection.columns, 100, '|')})" if collection.columns else ""
    return f'list "{short(collection.heading, 30)}", {len(real_records(collection))} records{columns}:'


def loose_lines(page: Snapshot) -> list[str]:
    """The text that no list holds."""
    held = {cell for c in page.collections for record in c.records for cell in record.cells}
    held |= {column for collection in page.collections for column in collection.columns}
    return [line for line in page.lines if line not in held and line not in page.dialog]


def page_text(page: Snapshot, limit: int) -> str:
    """What a reader sees. Each part gets a share of `limit`, so that a long list hides no total below it."""
    lists = [c for c in page.collections if not c.covered]
    count = sum(len(collection.records) for collection in lists) or 1
    rows = []
    for collection in lists[:6]:
        share = max(120, limit * len(collection.records) // (2 * count))
        each = max(70, share // len(collection.records or [0]))
        records = (short(record.text, each) for record in collection.records)
        rows.append(f"{list_text(collection)} {joined(records, share, ' // ')}")
    open_controls = [c for c in page.controls if not c.covered and c.zone == "main" and c.role != "header"]
    controls = dict.fromkeys(control_text(c) for c in open_controls if not (c.record and c.role == "clickable"))
    parts = {
        "dialog": joined(page.dialog, limit // 2),
        "text": joined((short(line, 140) for line in loose_lines(page)), limit // (6 if page.dialog else 2)),
        "header": joined(page.frame, limit // 12),
        "controls": joined(controls, limit // 4),
        "charts": str(len(page.charts) or ""),
        "images": str(page.media or ""),
    }
    return "\n".join([*(f"{name}: {text}" for name, text in parts.items() if text), *rows])
