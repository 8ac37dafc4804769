"""A small site with a switch for each kind of fault, and the flows that test it."""

from pathlib import Path

from verifier import Job
from verifier.contracts.flow import Plan

PAGE = Path(__file__).with_name("shed.html").read_text()
ADD = {"do": "create", "subject": "tool"}


def flow(steps, *postconditions, target=0, signed_in=True):
    checks = [{"relation": check} if isinstance(check, str) else check for check in postconditions]
    fixtures = [{"kind": "signed_in"}] if signed_in else []
    return {"fixtures": fixtures, "steps": steps, "postconditions": checks, "target": target}


def refusal(step, bad_input, relation, **options):
    return flow([step | {"input": bad_input}, step], "refused", {"relation": relation, "step": 1}, **options)


FLOWS = {
    "add": flow([ADD], "record_added"),
    "kept": flow([ADD], "survives_reload"),
    "agree": flow([ADD], "views_agree"),
    "totals": flow([ADD], "totals_add_up"),
    "sums": flow([ADD, {"do": "open", "subject": "overview"}], "totals_add_up", target=1),
    "told": flow([ADD], "acknowledged"),
    "second": flow([ADD, ADD], "record_added", target=1),
    "empty": refusal(ADD, "empty", "record_added"),
    "negative": refusal(ADD, "negative_number", "record_added"),
    "edit": flow([{"do": "edit", "subject": "tool"}], "record_changed"),
    "delete": flow([{"do": "delete", "subject": "tool"}], "record_removed"),
    "search": flow([{"do": "search", "subject": "tool"}], "matching_subset"),
    "asks": flow([{"do": "delete", "subject": "tool"}], "asks_first"),
    "search-kind": flow([{"do": "search", "subject": "tool", "by": "kind"}], "matching_subset"),
    "filter": flow([{"do": "filter", "subject": "tool"}], "matching_subset"),
    "sort": flow([{"do": "sort", "subject": "tool", "by": "price"}], "ordered"),
    "export": flow([{"do": "download", "subject": "tool"}], "download_holds_data"),
    "password": refusal({"do": "sign_in"}, "wrong_password", "signed_in", signed_in=False),
}
FLOWS["explained"] = FLOWS["password"] | {
    "postconditions": [*FLOWS["password"]["postconditions"], {"relation": "acknowledged"}]
}


def page(variant):
    return PAGE.replace("%VARIANT%", variant)


def job(variant, *names, **flows):
    flows = {name: FLOWS[name] for name in names} | flows
    contracts = [{"id": name, "title": name, **body} for name, body in flows.items()]
    plan = Plan.model_validate({"requirement": "A tool shed.", "flows": contracts})
    return Job(page_id="shed", requirement=plan.requirement, response=page(variant), plan=plan)


def verdicts(result):
    assert result.status == "complete", result.error
    return {flow.id: flow.verdict for flow in result.flows}
