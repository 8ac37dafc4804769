import subprocess
import sys

import pytest

import verifier
from reward_server.cli.main import VERBS, main
from reward_server.system_packages import missing_packages
from tests.fake_endpoint import FakeEndpoint, Status


def checks(capsys):
    return {line[6:17].strip(): line for line in capsys.readouterr().out.splitlines()}


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_explains_itself(verb, capsys):
    with pytest.raises(SystemExit) as stop:
        main([verb, "--help"])
    assert stop.value.code == 0
    assert f"usage: webgrader {verb}" in capsys.readouterr().out


def test_setup_can_be_repeated_and_doctor_names_the_grader(capsys):
    assert main(["setup", "--no-system-packages"]) == 0
    assert main(["doctor"]) == 0
    assert "embedded mode, fingerprint" in checks(capsys)["grader"]


def test_doctor_gives_each_remedy_and_tries_each_role(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WEBGRADER_HOME", str(tmp_path))
    with FakeEndpoint([{"ok": True}, {"ok": True}, Status(401)]) as endpoint:
        monkeypatch.setenv("WEBGRADER_API_BASE", endpoint.url)
        monkeypatch.setenv("WEBGRADER_MODEL", "any")
        assert main(["doctor"]) == 1
    lines = checks(capsys)
    assert [name for name, line in lines.items() if line.startswith("ok")] == ["sandbox", "planner", "grounder"]
    assert "webgrader setup" in lines["toolchain"]
    assert "needs the toolchain" in lines["browser"]
    assert "401" in lines["judge"]


def test_the_packages_needed_follow_the_sandbox(tmp_path, monkeypatch, capsys):
    for name in ("PATH", "PLAYWRIGHT_BROWSERS_PATH", "WEBGRADER_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("WEBGRADER_CHROMIUM", raising=False)
    assert missing_packages(verifier.load_settings(None, {"sandbox.backend": "oci"})) == ["nodejs", "npm"]
    assert main(["setup", "--no-system-packages"]) == 2
    output, errors = capsys.readouterr()
    assert "bubblewrap chromium-headless-shell" in output
    assert "install Node.js" in errors


def test_the_api_is_whole_and_loads_lazily():
    assert [getattr(verifier, name).__name__ for name in verifier.__all__] == verifier.__all__
    script = (
        "import sys; from verifier import Job; assert 'playwright' not in sys.modules; "
        "from verifier import Grader, LocalPool; assert not {'ray', 'grpc'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
