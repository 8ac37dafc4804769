"""The tone of a site's messages. A message can show that input was refused or accepted, never that it took effect."""

import re
from collections.abc import Iterable

_COMPLAINT = re.compile(
    r"\b(error|invalid|incorrect|wrong|fail\w*|required?|must|cannot|can't|can’t|couldn't|unable|missing|denied|"
    r"please (enter|fill|select|choose|provide|add|answer|complete|input|pick|agree|accept|check|use|log|sign)|"
    r"not (allowed|valid|found|match|enough|available|be)|already|at least|too (short|long|many|low|high)|"
    r"expired|insufficient|unknown|needs?|should|exceeds?|is (more|less|greater|higher|lower) than|"
    r"out of stock|try again|no such)\b",
    re.IGNORECASE,
)
_SUCCESS = re.compile(
    r"\b(success\w*|thank\w*|congratulations|saved|added|created|submitted|sent|received|updated|posted|published|"
    r"confirmed|booked|placed|completed?|finished|recorded|deleted|removed|applied|subscribed|registered|done)\b",
    re.IGNORECASE,
)
_EMPTY = re.compile(
    r"^\W*(no|nothing|0|you (have no|haven|have not|don|do not)|there (are|is) no|none)\b|\b(is empty|not found|yet)\b",
    re.IGNORECASE,
)
_UNBUILT = re.compile(
    r"coming soon|under (construction|development)|not (yet )?implemented|lorem ipsum|placeholder|goes here|"
    r"will (go|be displayed|be shown|be implemented) here|page not found|^404\b",
    re.IGNORECASE,
)


def is_complaint(text: str, typed: Iterable[str] = ()) -> bool:
    """A sentence that we `typed` is no complaint when it is shown back, whatever its words."""
    for sentence in (value for value in typed if " " in value.strip()):
        text = text.replace(sentence, "")
    return bool(_COMPLAINT.search(text))


def is_success(text: str) -> bool:
    return bool(_SUCCESS.search(text)) and not is_complaint(text) and not is_empty_state(text) and "?" not in text


def is_empty_state(text: str) -> bool:
    return len(text) < 140 and bool(_EMPTY.search(text))


def is_unbuilt(text: str) -> bool:
    return bool(_UNBUILT.search(text))
