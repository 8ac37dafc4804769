"""How many CPUs this process may keep busy.

Ray, loky and Dask each read the quota of one cgroup, and miss a limit on a Slurm job or a systemd slice above it.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def usable_cpus(process: Path = Path("/proc/self")) -> int:
    """The least of the affinity mask and the quotas of our cgroup and its parents, rounded down, and at least 1."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min([allowed, *_quotas(process)]))


def _quotas(process: Path) -> Iterator[int]:
    if not (process / "cgroup").exists():
        return
    for folder in _cgroups(process):
        for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError):  # It is of the other version, or has no CPU controller.
                quota, period = " ".join((folder / name).read_text() for name in files).split()
                if quota not in ("max", "-1"):
                    yield int(quota) // int(period)


def _cgroups(process: Path) -> Iterator[Path]:
    """The folders of our cgroup and of its parents, as far up as they are mounted."""
    ours = {}
    for line in os.fsdecode((process / "cgroup").read_bytes()).splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):
            ours["cgroup" if controllers else "cgroup2"] = Path(path)
    for line in os.fsdecode((process / "mountinfo").read_bytes()).splitlines():
        fields = line.split(" ")
        root, mount, kind = fields[3], fields[4], fields[-3]
        if kind in ours and ours[kind].is_relative_to(root):
            inner = ours[kind].relative_to(root)
            yield from (mount / part for part in (inner, *inner.parents))
