"""A burst with failures on the way, and a soak. With -s they print the figures in docs/service.md."""

import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from reward_server.client import RewardError
from tests.service.harness import RAY_TOKEN, Node, Server, free_port, kill, wait_for
from tests.service.sites import GROUP, request

pytestmark = pytest.mark.optin
AS_A_TRAINER = {"retries": 5, "timeout": 3600}


def rollouts(start, count):
    """Groups of the eight replies. A comment makes each one differ, so that none shares a job with another."""
    return [
        request(f"{GROUP[number % 8]}<!-- {number} -->", page_id=str(number), salt=str(number // 8 % 2))
        for number in range(start, start + count)
    ]


def grade_of(reply):
    if isinstance(reply, RewardError):
        return str(reply)
    return reply.reward, reply.functional, reply.appearance, [(flow.code, flow.reason) for flow in reply.flows]


def idle_grades(client):
    grades = [grade_of(client.score(one)) for one in rollouts(0, 16)]
    assert {functional for _, functional, *_ in grades} == {0, 1}
    return grades


def wrong_ones(replies, start, idle):
    return {n: grade_of(reply) for n, reply in enumerate(replies, start) if grade_of(reply) != idle[n % 16]}


def chromium(node, kind):
    """Its processes of that --type; the browser's own has none."""
    found = []
    for process in node.named("chrom"):
        with suppress(psutil.Error):
            if " ".join(process.cmdline()).partition("--type=")[2].split(" ")[0] == kind:
                found.append(process)
    return found


def test_a_burst_outlives_a_browser_an_actor_and_a_node(stack):
    port = free_port()
    address = f"127.0.0.1:{port}"
    head = stack.enter_context(Node("--head", port, "--workers=1", **RAY_TOKEN)).ready()
    second = stack.enter_context(Node("--join", address, "--workers=1", **RAY_TOKEN)).ready()
    server = stack.enter_context(Server("--ray", address, **RAY_TOKEN)).ready()
    server.wait_until(workers=2)
    threads = stack.enter_context(ThreadPoolExecutor())
    client = stack.enter_context(server.client(max_concurrency=256, **AS_A_TRAINER))
    idle = idle_grades(client)

    started = time.monotonic()
    burst = threads.submit(client.score_many, rollouts(16, 256))
    for answered, victims in [
        (20, lambda: chromium(head, "")),
        (40, lambda: chromium(second, "renderer")),
        (60, lambda: chromium(second, "")),
        (80, lambda: chromium(head, "renderer")),
        (110, lambda: head.named("ray::Worker")),
        (160, second.processes),
    ]:
        server.wait_for(lambda answered=answered: server.metric("requests_total", code="OK") >= 16 + answered)
        kill(wait_for(victims))
        assert not burst.done()
    replies = burst.result()

    events = {name: server.metric("worker_events_total", event=name) for name in ("worker_lost", "job_rerun")}
    statuses = Counter(line["code"] for line in server.events("request")[16:])
    print(f"burst: {time.monotonic() - started:.0f} s, {dict(statuses)}, {events}, idle {[g[0] for g in idle[:8]]}")
    assert wrong_ones(replies, 16, idle) == {}
    assert [reply.page_id for reply in replies] == [str(number) for number in range(16, 272)]
    assert not any(reply.shared for reply in replies)
    assert events["worker_lost"] == 2
    server.wait_until(workers=1, running_jobs=0, queued_jobs=0)


def footprint(server):
    """Megabytes count shared pages once."""
    total = Counter()
    for process in server.processes():
        with suppress(psutil.Error):
            megabytes = process.memory_full_info().pss >> 20
            total.update(processes=1, descriptors=process.num_fds(), mb=megabytes)
            total["front_mb"] += megabytes * (process.pid == server.process.pid)
            total["actors_mb"] += megabytes * process.name().startswith("ray::Worker")
    total["temporary_files"] = len(list(server.temporary.rglob("*")))
    return dict(total)


@pytest.mark.parametrize(("sandbox", "count", "recycle_after"), [("bubblewrap", 1000, 200), ("oci", 100, 20)])
def test_a_soak_stays_level_and_leaves_nothing(sandbox, count, recycle_after):
    arguments = ["--workers=2", f"--recycle-after={recycle_after}", "--evidence-dir=evidence", "--evidence-mb=1"]
    with Server(*arguments, WEBGRADER_SANDBOX=sandbox) as server, server.ready().client(**AS_A_TRAINER) as client:
        server.wait_until(workers=2)
        owners = [server.process.pid, *(actor.pid for actor in server.named("ray::Worker"))]
        idle = idle_grades(client)
        wrong, samples = {}, []
        for start in range(0, count, count // 10):
            wrong |= wrong_ones(client.score_many(rollouts(start, count // 10)), start, idle)
            samples.append(footprint(server))
            print(f"soak {start + count // 10}: {samples[-1]}", flush=True)
        print(Counter(line["code"] for line in server.events("request")), len(server.events("browser_recycled")))
        assert wrong == {}
        assert not server.events("worker_lost")
        # The first four samples span one life of a browser.
        for name in ("mb", "descriptors", "processes", "temporary_files"):
            values = [sample[name] for sample in samples]
            assert max(values[4:]) < 1.15 * max(values[:4]), name
        assert 0 < sum(path.stat().st_size for path in (server.folder / "evidence").iterdir()) <= 10**6

        assert server.stop() == 0
        wait_for(lambda: not server.processes())
        assert list(server.temporary.iterdir()) == []
        if sandbox == "oci":
            filters = [f"--filter=name=webgrader-{pid}-" for pid in owners]
            assert not subprocess.check_output(["podman", "ps", "--all", "--quiet", *filters])
