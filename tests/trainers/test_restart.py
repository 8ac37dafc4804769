"""A group that is sent through the VERL hook while a real server restarts."""

import asyncio
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from reward_server.trainers.verl import compute_score
from tests.service.harness import PATIENCE, Server, free_port, kill
from tests.service.sites import GROUP, PLAN, WORKING


def score_group(target, replies, **options):
    async def group():
        calls = (compute_score("", reply, PLAN, {"global_steps": 7}, target=target, **options) for reply in replies)
        return [scores | {"request_id": ""} for scores in await asyncio.gather(*calls)]

    return asyncio.run(group())


@pytest.mark.parametrize(
    ("outage", "ending", "options"),
    [
        pytest.param(2, signal.SIGKILL, {"retries": 0}, id="short"),
        pytest.param(90, signal.SIGKILL, {}, id="90 s after SIGKILL", marks=pytest.mark.optin),
        pytest.param(90, signal.SIGTERM, {}, id="90 s after SIGTERM", marks=pytest.mark.optin),
    ],
)
def test_a_group_sent_during_a_restart_gets_the_rewards_of_an_undisturbed_run(outage, ending, options):
    port = free_port()
    arguments, target = ["--workers=1", f"--port={port}"], f"127.0.0.1:{port}"
    options = options | {"timeout": 3 * PATIENCE}
    with ThreadPoolExecutor() as threads, Server(*arguments) as first:
        undisturbed = score_group(first.ready().target, GROUP)
        under_way = threads.submit(score_group, target, GROUP[:4], **options)
        first.wait_for(lambda: first.metric("queued_jobs"))
        first.processes()
        first.process.send_signal(ending)
        if ending == signal.SIGTERM:
            first.wait_for(lambda: first.events("draining"))
        late = threads.submit(score_group, target, GROUP[4:], **options)
        first.process.wait(PATIENCE)
        kill(first.processes())
        time.sleep(outage)
        with Server(*arguments) as second:
            assert under_way.result() + late.result() == undisturbed
            answered = second.events("request")
    rewards = [scores["score"] for scores in undisturbed]
    print(f"rewards {rewards}; {len(answered)} were graded after the restart")
    assert sorted(rewards)[-2] < rewards[GROUP.index(WORKING)]
    assert len(answered) > (4 if ending == signal.SIGKILL else 0)
    assert {line["salt"] for line in answered} == {"7"}
