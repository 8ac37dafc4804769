"""A one-list site whose words can be chosen, with a plain form or a wizard that code cannot finish."""

import json
from pathlib import Path

from verifier import Job
from verifier.contracts.flow import Plan
from verifier.skills.graph import SkillGraph

PAGE = Path(__file__).with_name("desk.html").read_text()
POINTER = {"kind": "procedure", "moves": [{"do": "use", "labels": ["Assign {subject}"]}]}
WIZARD = {
    "kind": "procedure",
    "moves": [
        {"do": "click", "labels": ["{target}"]},
        {"do": "fill", "labels": ["{any}"], "value": "{probe}"},
        {"do": "click", "labels": ["Next"]},
        {"do": "click", "labels": ["{any}"]},
        {"do": "fill", "labels": ["Magic word"], "value": "please"},
        {"do": "click", "labels": ["Finish"]},
    ],
}


def page(noun="Ticket", opener="Add ticket", wizard=False, fault="", plans=("Bronze", "Silver"), talks=False):
    rows = [f"{word} {noun.lower()}" for word in ("Amber", "Birch", "Cedar")]
    site = {"noun": noun, "opener": opener, "rows": rows, "wizard": wizard, "plans": plans, "fault": fault}
    return PAGE.replace("%SITE%", json.dumps(site | {"talks": talks}))


def flows(subject="ticket"):
    add = {"do": "create", "subject": subject}
    refusal = [{"relation": "refused"}, {"relation": "record_added", "step": 1}]
    return {
        "add": {"steps": [add], "postconditions": [{"relation": "record_added"}]},
        "kept": {"steps": [add], "postconditions": [{"relation": "survives_reload"}]},
        "empty": {"steps": [add | {"input": "empty"}, add], "postconditions": refusal},
    }


def plan(*names, subject="ticket"):
    contracts = [{"id": name, "title": name, **flows(subject)[name]} for name in names]
    return Plan.model_validate({"requirement": f"Users can add {subject}s.", "flows": contracts})


def job(*names, **site):
    return Job(requirement=plan().requirement, response=page(**site), plan=plan(*names))


def skill(name, change, stage="ground", **rest):
    return {"name": name, "stage": stage, "change": change, "trigger": {"intents": ["create"]}, **rest}


def graph(*skills, **rest):
    return SkillGraph.model_validate({"skills": skills, **rest})
