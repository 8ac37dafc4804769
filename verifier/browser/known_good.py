"""Does to a page of our own what grading does to a site, to show that the browser, server and reader work."""

from pathlib import Path

from verifier.appearance.capture import capture_view
from verifier.browser.tab import Tab
from verifier.contracts.program import Action
from verifier.errors import UnclearFault

PAGE = Path(__file__).with_name("known_good.html")
NOTE = "It works"


def drive_known_good(beside: Tab) -> None:
    """Raises if any part fails."""
    with beside.another(PAGE.read_bytes()) as tab:
        tab.perform(Action(do="start"))
        tab.perform(Action(do="fill", selector="input", value=NOTE))
        tab.perform(Action(do="click", selector="button"))
        if NOTE not in tab.page.lines or NOTE not in tab.storage().values():
            raise UnclearFault("what was typed is not on the page, or not in its storage")
        tab.html()
        with tab.drawn():
            capture_view(tab)
