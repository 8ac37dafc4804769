"""One worker for each CPU that we may use, however many the machine has."""

import argparse
import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

from reward_server.cli.pools import open_pool
from reward_server.cpus import usable_cpus
from tests.service.harness import one_cpu
from verifier.settings import Settings

COUNT = "import sys; from reward_server.cpus import usable_cpus; sys.stdin.read(); print(usable_cpus())"
V1 = "37 36 0:33 {} {}/cpu,cpuacct rw,relatime shared:9 - cgroup cgroup rw,cpu,cpuacct\n"
V2 = "46 36 0:42 {} {} rw,relatime - cgroup2 cgroup2 rw\n"


def test_the_affinity_mask_sizes_a_local_pool():
    with one_cpu():
        assert open_pool(argparse.Namespace(server=None, ray=None, workers=None), Settings()).size == 1


@pytest.fixture
def cgroups(stack):
    """A real cgroup under our own, and one inside it."""
    if usable_cpus() < 2:
        pytest.skip("needs two CPUs")
    lines = [line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()]
    [own, *_] = sorted((not names, names, path) for _, names, path in lines if not names or "cpu" in names.split(","))
    outer = Path(f"/sys/fs/cgroup/{own[1]}/{own[2]}/test-{uuid.uuid4().hex[:8]}")
    try:
        outer.mkdir()
        stack.callback(outer.rmdir)
        if own[0]:
            (outer / "cgroup.subtree_control").write_text("+cpu")
        (outer / "inner").mkdir()
        stack.callback((outer / "inner").rmdir)
    except OSError as error:
        pytest.skip(f"cannot make a cgroup with a CPU controller: {error}")
    return {"parent": outer, "own": outer / "inner"}


@pytest.mark.parametrize(
    ("limited", "quota", "cpus"), [("own", 50_000, 1), ("parent", 150_000, 1), ("parent", 200_000, 2)]
)
def test_a_real_quota_counts(cgroups, limited, quota, cpus):
    [file] = [path for name in ("cpu.max", "cpu.cfs_quota_us") if (path := cgroups[limited] / name).exists()]
    file.write_text(str(quota))
    with subprocess.Popen([sys.executable, "-c", COUNT], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        (cgroups["own"] / "cgroup.procs").write_text(str(child.pid))
        assert int(child.communicate()[0]) == cpus


@pytest.mark.parametrize(
    ("cgroup", "mount", "root", "files", "cpus"),
    [
        ("0::/job/step", V2, "/", {"job/cpu.max": "800000 100000", "job/step/cpu.max": "max 100000"}, 8),
        ("0::/job/step", V2, "/", {"job/cpu.max": "800000 100000", "job/step/cpu.max": "150000 50000"}, 3),
        ("0::/job/step", V2, "/", {"job/cpu.max": "max 100000", "other/cpu.max": "100000 100000"}, 64),
        ("0::/", V2, "/", {"cpu.max": "200000 100000"}, 2),
        ("0::/", V2, "/", {"cpu.max": "12800000 100000"}, 64),
        (
            "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc",
            V1,
            "/docker/abc",
            {"cpu,cpuacct/cpu.cfs_quota_us": "400000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            4,
        ),
    ],
)
def test_the_layouts_of_other_hosts(cgroup, mount, root, files, cpus, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    for name, text in (files | {"self/cgroup": cgroup, "self/mountinfo": mount.format(root, tmp_path)}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text.strip() + "\n")
    assert usable_cpus(tmp_path / "self") == cpus
