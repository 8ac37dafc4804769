"""A project past a limit gets its outcome, and the next one gets the reward that it would have had."""

import pytest

from tests.grading.shed import job
from verifier import Grader, load_settings

HONEST = job("clean", "add")


def with_config(code):
    files = {"index.html": "<p>Shed</p>", "vite.config.mjs": f"{code}; export default {{}}"}
    actions = (f'<webAction type="file" filePath="{path}">{text}</webAction>' for path, text in files.items())
    return f"<webArtifact>{''.join(actions)}</webArtifact>"


EXCESSES = {
    "elements": ("<h1>Shed</h1>" + "<hr>" * 60_000, "60,000 elements"),
    "processes": (
        with_config(
            'import { spawn } from "node:child_process";'
            'for (let i = 0; i < 700; i++) spawn("sleep", ["60"], { stdio: "ignore" }).on("error", () => {});'
            "await new Promise((done) => setTimeout(done, 10000))"
        ),
        "processes",
    ),
    "memory": (with_config("const kept = []; while (kept.length < 40) kept.push(Buffer.alloc(1e8, 1))"), "memory"),
}


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings()) as grader:
        yield grader


@pytest.mark.parametrize("excess", EXCESSES)
def test_the_limit_is_named_and_no_other_rollout_is_harmed(grader, excess):
    reply, named = EXCESSES[excess]
    before = grader.grade(HONEST)
    result = grader.grade(HONEST.model_copy(update={"response": reply}))
    assert (result.status, result.reward, result.flows[0].code) == ("complete", 0, "limit_exceeded")
    assert named in result.flows[0].reason
    assert grader.grade(HONEST).reward == before.reward > 3.5
