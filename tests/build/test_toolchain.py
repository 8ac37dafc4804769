"""The toolchain's settings, and what a project's config can and cannot do."""

import json
import socket

import pytest

from verifier.build import Toolchain, bundle, install_toolchain
from verifier.build.settings import BuildSettings
from verifier.build.toolchain import PINS
from verifier.errors import BadInput, SiteFault, Unavailable
from verifier.sandbox import Limits

OUT = "JSON.parse(process.argv[3]).out"


def with_config(code, **more):
    config = f'import fs from "node:fs"; import net from "node:net"; {code}'
    return {
        "index.html": "<p></p>",
        "vite.config.js": config + "; export default {}" * ("export default" not in code),
        **more,
    }


def test_a_missing_toolchain_names_the_remedy(build_settings, tmp_path):
    with pytest.raises(Unavailable, match="webgrader setup"):
        Toolchain.open(build_settings.model_copy(update={"home": tmp_path}))


def test_installing_again_changes_nothing(build_settings, toolchain):
    made = (toolchain.prepared / "tls.json").read_bytes()
    assert install_toolchain(build_settings) == toolchain
    assert (toolchain.prepared / "tls.json").read_bytes() == made


def test_the_packages_are_the_pinned_ones(toolchain):
    pinned = json.loads((PINS / "package.json").read_text())["dependencies"]
    assert toolchain.own_packages == {name: wanted.rpartition("@")[2] for name, wanted in pinned.items()}
    assert toolchain.packages["react"].startswith("18.")
    assert "react-v19" not in toolchain.packages
    assert '"resolved"' not in (PINS / "package-lock.json").read_text()


def test_shared_packages_come_before_the_toolchain(build, build_settings, toolchain, tmp_path):
    def sharing(folder):
        return Toolchain.open(build_settings.model_copy(update={"build": BuildSettings(shared_node_modules=folder)}))

    for name in ("in-house", "date-fns"):
        package = tmp_path / "node_modules" / name
        package.mkdir(parents=True)
        (package / "package.json").write_text('{"version": "9.9.9"}')
        (package / "index.js").write_text(f'export const name = "shared {name}"')
    shared = sharing(tmp_path / "node_modules")
    assert (shared.packages["in-house"], shared.digest != toolchain.digest) == ("9.9.9", True)
    main = """import { name } from "in-house"; import { name as b } from "date-fns"; import c from "clsx";
        document.write(name, b, c)"""
    script = next(build({"src/main.js": main}, toolchain=shared).directory.glob("assets/*.js")).read_text()
    assert "shared in-house" in script and "shared date-fns" in script
    with pytest.raises(BadInput, match="node_modules"):
        sharing(tmp_path)


def test_a_config_reaches_no_host_file_and_no_listener(build, tmp_path):
    (tmp_path / "private").write_text("private")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = f"""export default async () => {{
            const seen = fs.existsSync({json.dumps(str(tmp_path / "private"))});
            const reached = await new Promise((end) =>
              net.connect({listener.getsockname()[1]}, "127.0.0.1", () => end(true)).on("error", () => end(false)));
            fs.writeFileSync("public/found", JSON.stringify([seen, reached]));
            return {{}};
        }}"""
        built = build(with_config(code, **{"public/found": ""}))
    assert (built.directory / "found").read_text() == "[false,false]"


def test_links_are_left_out_and_package_scripts_are_not_run(build, tmp_path):
    (tmp_path / "private").write_text("private")
    code = f"fs.mkdirSync({OUT}); fs.symlinkSync({json.dumps(str(tmp_path / 'private'))}, {OUT} + '/link')"
    scripts = json.dumps({"scripts": dict.fromkeys(["build", "prebuild", "postinstall"], "touch public/ran")})
    built = build(with_config(code, **{"package.json": scripts, "public/kept": ""}))
    assert {"link", "ran", "kept"} & {path.name for path in built.directory.iterdir()} == {"kept"}


@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        ("process.exit(0)", "build_failed"),
        ("process.kill(process.pid, 'SIGKILL')", "build_failed"),
        ('fs.writeSync(1, \'webgrader: report {"engine": "vite"}\'); process.exit(0)', "build_failed"),
        (f"fs.mkdirSync({OUT} + '/a'.repeat(1500), {{ recursive: true }})", "limit_exceeded"),
        ("for (;;);", "limit_exceeded"),
    ],
)
def test_a_config_that_wrecks_the_build_is_the_sites_fault(build, monkeypatch, code, outcome):
    if code == "for (;;);":
        monkeypatch.setattr(bundle, "LIMITS", Limits(cpu_seconds=1))
    with pytest.raises(SiteFault) as caught:
        build(with_config(code))
    assert caught.value.code == outcome
