"""Replies for a fake endpoint that stands in for the judge's model."""

import re


def is_for_judge(request):
    return "\nClaims:\n" in request.user


def claims(request):
    """The statements that the request asks about, in the order of their numbers."""
    return re.findall(r"^\d+\. (.*)", request.user.rpartition("\nClaims:\n")[2], re.MULTILINE)


def rulings(*verdicts, cites=("s1",), why="as seen"):
    numbered = enumerate(verdicts, 1)
    return {"rulings": [{"claim": n, "why": why, "cites": list(cites), "verdict": verdict} for n, verdict in numbered]}


def judging(verdict, grounder):
    """Gives every claim the one verdict, and every other request the reply `grounder`."""
    return lambda request: rulings(*[verdict] * len(claims(request))) if is_for_judge(request) else grounder
