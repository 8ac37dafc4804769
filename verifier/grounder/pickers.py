"""Drop-downs, calendars and rows of chips: whatever offers a choice."""

from collections.abc import Sequence

from verifier.contracts.page import Control
from verifier.grounder.driver import Driver
from verifier.language.words import is_named
from verifier.state.forms import is_dismissal
from verifier.state.text import letters

Options = dict[str, Control | None]


def open_choices(driver: Driver, field: Control) -> Options:
    """The options by name. Those of a custom drop-down are on show afterwards."""
    if field.role == "select":
        return dict.fromkeys(field.options)
    known = {control.ref for control in driver.page.controls}
    if not driver.click(field):
        return {}
    fresh = [c for c in driver.page.controls if c.ref not in known and c.name and not c.disabled and not c.covered]
    proper = [control for control in fresh if control.role in ("option", "menuitem")]
    options: Options = {}
    for control in proper or [c for c in fresh if c.role not in ("textbox", "select", "combobox", "header")]:
        options.setdefault(control.name, control)
    return options


def choose(driver: Driver, field: Control, options: Options, name: str) -> bool:
    """Takes an option that `open_choices` gave, and closes the list if it stays open."""
    option = options[name]
    if option is None:
        return driver.select(field, name)
    if not driver.click(option):
        driver.press("Escape")
        return False
    if driver.live(option) and option.floating:
        done = next((c for c in driver.page.controls if letters(c.name) == "ok" and c.name in options), None)
        if not (done and driver.click(done)) and not (field.popup and driver.click(field) and not driver.live(option)):
            driver.press("Escape")
    return True


def unchosen_groups(controls: Sequence[Control]) -> list[list[Control]]:
    """Sets of sibling buttons, such as time slots or answers, of which none is chosen yet."""
    groups: dict[int, list[Control]] = {}
    for control in controls:
        is_choice = control.role in ("button", "clickable", "option") and not control.popup and not control.href
        if control.group and is_choice and not control.covered and control.zone == "main":
            groups.setdefault(control.group, []).append(control)
    usable = ([c for c in group if not c.disabled] for group in groups.values() if not any(c.on for c in group))
    return [group for group in usable if len(group) > 1 and not any(map(_is_command, group))]


def _is_command(control: Control) -> bool:
    is_short = len(control.name.split()) <= 3
    return is_short and (
        is_dismissal(control) or is_named(control, "submit", "next", "delete", "edit", "create", "increase")
    )
