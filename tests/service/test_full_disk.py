import errno
import subprocess
import tempfile
from pathlib import Path

import pytest

from reward_server.client import RewardError
from tests.service.harness import Server
from tests.service.sites import WORKING, request


@pytest.mark.optin
def test_a_full_disk_gives_no_reward_and_the_server_recovers(stack):
    disk = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))  # Short, for the browser's socket.
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=40m", "small", disk]).returncode:
        pytest.skip("cannot mount a small disk")
    stack.callback(subprocess.run, ["umount", "--lazy", disk])
    server = stack.enter_context(Server("--workers=1", f"--evidence-dir={disk}/evidence", TMPDIR=str(disk)))
    client = stack.enter_context(server.ready().client())
    with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
        (disk / "filler").write_bytes(bytes(41 << 20))
    with pytest.raises(RewardError, match="No space left"):
        client.score(request(WORKING))
    (disk / "filler").unlink()
    assert client.score(request(WORKING)).functional == 1
