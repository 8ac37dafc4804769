"""A command within its limit, on a host with too little memory."""

from dataclasses import replace

import pytest

from verifier.errors import Unavailable
from verifier.sandbox import Limits
from verifier.sandbox.bubblewrap import Bubblewrap
from verifier.sandbox.cgroup import Cgroup
from verifier.sandbox.settings import SandboxSettings

HUNGRY = ["perl", "-e", '$kept = "x" x 300_000_000']


def test_the_hosts_shortage_is_not_the_commands_excess():
    sandbox = Bubblewrap(SandboxSettings())
    if not sandbox._parents:
        pytest.skip("cannot make a cgroup")
    assert sandbox.run(HUNGRY, limits=Limits(memory_mb=100)).exceeded == "memory"
    host = Cgroup(sandbox._parents, Limits(memory_mb=100))
    try:
        if host._memory == host._pids:
            (host._memory / "cgroup.subtree_control").write_text("+memory +pids")
        sandbox._parents = replace(sandbox._parents, memory=host._memory, pids=host._pids)
        with pytest.raises(Unavailable, match="ran out of memory"):
            sandbox.run(HUNGRY, limits=Limits(memory_mb=2000))
    finally:
        host.remove()
