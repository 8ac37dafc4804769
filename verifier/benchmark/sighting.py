"""Where a reference trace had to go to see a check fail, so that we can ask whether a verifier looked there."""

import re

from playwright.sync_api import Page

from verifier.benchmark.trace import MOVES, Trace, target_of

MOST_WORDS = 30


class Sighting:
    """Watches one run. `words` are those that the page gained between the target and the unmet line."""

    def __init__(self, trace: Trace) -> None:
        self.words = ""
        self._after = target_of(trace) + 1
        self._unmet = next((index for index, line in enumerate(trace) if line.is_unmet), 0)
        self._has_moved = any(line.verb in MOVES for line in trace[self._after : self._unmet])
        self._old = set(words_of(" ".join(line.value for line in trace if line.verb in ("fill", "answer"))))

    def watch(self, index: int, page: Page) -> None:
        if self._has_moved and index in (self._after, self._unmet):
            shown = words_of(page.locator("body").inner_text())
            if index == self._after:
                self._old.update(shown)
            else:
                self.words = " ".join([word for word in shown if word not in self._old][:MOST_WORDS])


def words_of(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\W\d_]{2,}", text.casefold())))
