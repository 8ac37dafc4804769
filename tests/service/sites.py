"""Tiny replies to one requirement, and its one-flow plan."""

import json

from reward_server.client import score_request

REQUIREMENT = "A notes site where users can add notes."
FLOW = {
    "id": "add-note",
    "title": "Add a note",
    "steps": [{"do": "create", "subject": "note"}],
    "postconditions": [{"relation": "record_added"}],
}
PLAN = {"requirement": REQUIREMENT, "flows": [FLOW]}

_PAGE = """<!doctype html><html><head><title>Notes</title><style>
body {{ font: 16px/1.5 sans-serif; max-width: 40rem; margin: 2rem auto; color: #223 }}
li {{ padding: .5rem; border-bottom: 1px solid #ccd }}
</style></head><body><h1>Notes</h1>{form}
<ul><li>Water the ferns</li><li>Return the ladder</li><li>Book the dentist</li></ul>
<script>
const list = document.querySelector("ul"), form = document.querySelector("form");
const item = text => Object.assign(document.createElement("li"), {{ textContent: text }});
form?.addEventListener("submit", event => {{ event.preventDefault(); {submit} }});
</script></body></html>"""
_FORM = '<form><label>Note <input name="note" required></label> <button>Add note</button></form>'

WORKING = _PAGE.format(form=_FORM, submit="list.append(item(form.note.value)); form.reset();")
DEAD_BUTTON = _PAGE.format(form=_FORM, submit="")
WRONG_TEXT = _PAGE.format(form=_FORM, submit='list.append(item("undefined")); form.reset();')
THROWS = _PAGE.format(form=_FORM, submit="notes.push(form.note.value);")
NO_FORM = _PAGE.format(form="", submit="")
BLANK = "<!doctype html><html><head><title>Notes</title></head><body></body></html>"
CUT_OFF = f"<think>A first draft: {WORKING}"
PROSE = "I would be glad to help with a notes site."
GROUP = [DEAD_BUTTON, BLANK, WRONG_TEXT, WORKING, PROSE, THROWS, NO_FORM, CUT_OFF]


def request(reply=PROSE, **fields):
    return score_request(REQUIREMENT, reply, **{"plan_json": json.dumps(PLAN)} | fields)


def endless(salt=""):
    """A job that outlasts any test unless it is stopped."""
    steps = [
        [{"do": "create", "subject": "note", "values": [{"field": "note", "value": f"Item {n}"}]}] for n in range(3000)
    ]
    flows = [FLOW | {"id": f"flow-{number}", "steps": step} for number, step in enumerate(steps)]
    return request(WORKING, plan_json=json.dumps(PLAN | {"flows": flows}), salt=salt)
