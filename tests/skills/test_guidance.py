from tests.fake_endpoint import FakeEndpoint, Status
from tests.fake_judge import rulings
from tests.skills.desk import POINTER, graph, page, skill
from verifier import Grader, Job, load_settings
from verifier.contracts.flow import Plan
from verifier.planner import make_planner


def test_guidance_reaches_its_role_alone_and_a_procedure_spares_the_model(tmp_path):
    def advice(role, stage, **rest):
        return skill(role, {"kind": "guidance", "role": role, "text": f"Advice for the {role}."}, stage, **rest)

    claim = {"relation": "semantic", "text": "It is open."}
    flow = {"id": "add", "title": "add", "steps": [{"do": "create", "subject": "ticket"}], "postconditions": [claim]}
    plan = Plan.model_validate({"requirement": "Tickets.", "flows": [flow]})
    skills = graph(
        advice("planner", "plan", trigger={"requirement": ["ticket"]}),
        advice("grounder", "ground"),
        advice("judge", "judge"),
        skill("assign", POINTER),
    )
    with FakeEndpoint([{"flows": [flow]}, rulings("true"), {"then": "blocked"}, Status(400)]) as endpoint:
        changes = {"mode": "hybrid", "models": endpoint.models(tmp_path), "skill_graph": skills}
        settings = load_settings().model_copy(update=changes)
        make_planner(settings).plan("Tickets.")
        with Grader(settings) as grader:
            assert grader.info.parts["skills"] == skills.digest
            for opener in ("Assign ticket", "Like"):
                grader.grade(Job(requirement="Tickets.", response=page(opener=opener), plan=plan))
    heard = [
        [role for role in ("planner", "judge", "grounder") if f"for the {role}." in r.system] for r in endpoint.requests
    ]
    assert heard == [["planner"], ["judge"], ["grounder"]]
