"""What a project's config file can reach. Every back end that confines passes the same tests."""

import json
import shutil

import pytest

from verifier.sandbox import Mount

ATTEMPT = "const fs = require('fs'), attempt = (act) => { try { act(); return 'done' } catch (e) { return e.code } };"


def test_reads_a_host_file_only_if_it_is_mounted(confined, node, host_file):
    read = [node, "-p", f"fs.readFileSync({json.dumps(str(host_file))}, 'utf8')"]
    assert "ENOENT" in confined.run(read).output
    assert confined.run(read, mounts=[Mount(host_file)]).output == "only-on-the-host\n"


def test_a_link_in_a_mount_does_not_lead_out(confined, host_file, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    (project / "link").symlink_to(host_file)
    assert "No such file" in confined.run(["cat", "link"], mounts=[Mount(project)], cwd=project).output


def test_reaches_a_listener_on_the_hosts_loopback_only_when_unconfined(back_end, sandbox, node, listener):
    script = f"net.connect({listener.getsockname()[1]}, '127.0.0.1', () => process.exit(0))"
    outcome = sandbox.run([node, "-e", script])
    if back_end.backend == "none":
        assert outcome.returncode == 0
        listener.accept()[0].close()
    else:
        assert "ECONNREFUSED" in outcome.output
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_has_no_interface_but_loopback(confined, node):
    assert confined.run([node, "-p", "Object.keys(os.networkInterfaces()).join()"]).output == "lo\n"


def test_gets_only_the_environment_that_it_is_given(sandbox, node, monkeypatch):
    monkeypatch.setenv("HOST_ONLY", "1")
    seen = json.loads(sandbox.run([node, "-p", "JSON.stringify(process.env)"], env={"GIVEN": "a b"}).output)
    assert seen["GIVEN"] == "a b"
    assert set(seen) <= {"GIVEN", "PATH", "HOME", "LANG", "TZ", "PWD", "TMPDIR", "SHLVL", "_"}


def test_sees_no_process_of_the_host(confined, node):
    assert confined.run([node, "-p", r"fs.readdirSync('/proc').filter(n => /^\d/.test(n)).length"]).output == "2\n"


def test_is_not_root_and_has_no_capabilities(confined):
    status = dict(line.split(":\t", 1) for line in confined.run(["cat", "/proc/self/status"]).output.splitlines())
    assert "0" not in status["Uid"].split()
    assert int(status["CapEff"], 16) == int(status["CapPrm"], 16) == 0
    assert status["NoNewPrivs"] == "1"


def test_writes_only_to_writable_mounts_and_its_own_tmp(confined, node, tmp_path):
    project = tmp_path / 'my "project", ü'
    out = project / "out"
    out.mkdir(parents=True)
    script = f"{ATTEMPT} ['a', 'out/a', '/tmp/a', '/a'].map(p => attempt(() => fs.writeFileSync(p, 'x'))).join()"
    outcome = confined.run([node, "-p", script], mounts=[Mount(out, writable=True), Mount(project)], cwd=project)
    assert outcome.output == "EROFS,done,done,EROFS\n"
    assert (out / "a").read_text() == "x"


def test_nothing_passes_from_one_command_to_the_next(sandbox):
    assert sandbox.run(["sh", "-c", 'touch "$HOME/left"']).returncode == 0
    assert sandbox.run(["sh", "-c", 'test -e "$HOME/left"']).returncode == 1


def test_a_program_outside_the_system_runs_without_its_neighbours(back_end, confined, host_file):
    if back_end.backend == "oci":
        pytest.skip("containers bring their own programs")
    program = shutil.copy(shutil.which("ls"), host_file.parent)
    assert confined.run([program, host_file.parent]).output == "ls\n"
