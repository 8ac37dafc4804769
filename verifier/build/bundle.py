"""Bundles a Vite project inside the sandbox."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from verifier.blame import retried
from verifier.build.folders import read_plain_files, scratch_folder, write_files
from verifier.build.layout import Files, find_site
from verifier.build.scaffold import Scaffold
from verifier.build.toolchain import Toolchain
from verifier.contracts.base import Model
from verifier.deadline import Deadline
from verifier.errors import SiteFault, Unavailable, UnclearFault
from verifier.sandbox import Limits, Mount, Outcome, Sandbox

LIMITS = Limits(cpu_seconds=180, memory_mb=3072)
# Printed before any of the project's code runs, so a project cannot pass its failure off as ours.
STARTED = "webgrader: started"
REPORT = "webgrader: report "
LONGEST_DETAIL = 400
KNOWN_GOOD: Files = {"src/App.jsx": b'export default () => <h1 className="p-4">Known good</h1>;'}

_FONT_IMPORT = re.compile(rb"""["'](@fontsource(?:-variable)?/[a-z0-9-]{1,60})(?:/([a-z0-9-]{1,60})(?:\.css)?)?["']""")
_PACKAGE = re.compile(r"(?:@[\w-][\w.-]{0,100}/)?[a-z0-9][\w.-]{0,100}(?=/|$)")
# A version is of no use without these companions of the same age.
_COMPANIONS = {
    "react-v19": ["react-dom-v19"],
    "react-router-dom-v7": ["react-router-v7"],
    "react-router-v7": ["react-router-dom-v7"],
    "zod-v4": ["@hookform/resolvers-v5"],
}


class Report(Model):
    """The bundler's last line. The project's code shares its process, so this is checked like any input."""

    engine: Literal["esbuild", "vite"]
    why_vite: str = ""
    error: str = ""
    unresolved: tuple[str, ...] = ()


def bundle(
    project: Scaffold, declared: dict[str, str], toolchain: Toolchain, sandbox: Sandbox, deadline: Deadline, engine: str
) -> tuple[Files, Report]:
    """A bundler that is killed, or is short of memory or disk, can fail in any words. So none is believed at once."""
    bundler = _Bundler(toolchain, sandbox, deadline)
    return retried(
        lambda: bundler.run(project, declared, engine),
        lambda: bundler.run(Scaffold(find_site(KNOWN_GOOD)), {}, bundler.last_engine),
    )


@dataclass
class _Bundler:
    toolchain: Toolchain
    sandbox: Sandbox
    deadline: Deadline
    last_engine: str = "vite"

    def run(self, project: Scaffold, declared: dict[str, str], engine: str) -> tuple[Files, Report]:
        toolchain = self.toolchain
        with scratch_folder() as work:
            root, variants = _lay_out(work, project, declared, toolchain)
            task = {
                "engine": engine,
                "out": str(work / "out"),
                "variants": variants,
                "shared": sorted(toolchain.shared_packages.keys() & toolchain.own_packages.keys()),
                "jsxInJs": project.jsx_in_js,
            }
            outcome = self.sandbox.run(
                toolchain.script_argv("bundler/main.cjs", json.dumps(task)),
                mounts=[*toolchain.mounts, Mount(work, writable=True)],
                cwd=root,
                env={"NODE_ENV": "production", "NO_COLOR": "1", "BROWSERSLIST_IGNORE_OLD_DATA": "1"},
                limits=LIMITS,
                deadline=self.deadline,
            )
            report = _read_report(outcome, work, toolchain)
            self.last_engine = report.engine
            _raise_fault(report, project.files, toolchain)
            return read_plain_files(work / "out"), report


def _lay_out(work: Path, project: Scaffold, declared: dict[str, str], toolchain: Toolchain) -> tuple[Path, list[str]]:
    """The project's root, and the packages of which it gets another version than the usual one."""
    # Packages are looked for upwards: chosen versions and stand-ins, the user's, then the toolchain's.
    root = work / "shared" / "site"
    write_files(root, project.files | _font_stand_ins(project.files))
    variants = _variants(declared, project.tailwind, toolchain)
    for name, variant in variants.items():
        link = root / "node_modules" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(toolchain.node_modules / variant)
    if toolchain.shared:
        (root.parent / "node_modules").symlink_to(toolchain.shared)
    (work / "node_modules").symlink_to(toolchain.node_modules)
    return root, list(variants)


def _variants(declared: dict[str, str], tailwind: int, toolchain: Toolchain) -> dict[str, str]:
    majors = {name: major[0] for name, wanted in declared.items() if (major := re.search(r"\d+", wanted))}
    majors.pop("react-dom", None)
    majors["tailwindcss"] = str(tailwind)
    chosen = [f"{name}-v{major}" for name, major in majors.items() if f"{name}-v{major}" in toolchain.own_packages]
    chosen += [companion for variant in chosen for companion in _COMPANIONS.get(variant, [])]
    by_name = {variant.rpartition("-v")[0]: variant for variant in chosen}
    return {name: variant for name, variant in by_name.items() if name not in toolchain.shared_packages}


def _font_stand_ins(files: Files) -> Files:
    """There are too many Fontsource packages to install, so each becomes a request for a web font."""
    stand_ins: Files = {}
    for data in files.values():
        for package, sheet in _FONT_IMPORT.findall(data):
            family = package.decode().partition("/")[2].replace("-", "+") + "+variable" * (b"-variable/" in package)
            folder = f"node_modules/{package.decode()}"
            stand_ins[f"{folder}/package.json"] = b'{"main": "index.css", "style": "index.css"}'
            stand_ins[f"{folder}/{sheet.decode() or 'index'}.css"] = (
                f'@import "https://fonts.googleapis.com/css2?family={family}";'.encode()
            )
    return stand_ins


def _read_report(outcome: Outcome, work: Path, toolchain: Toolchain) -> Report:
    if outcome.exceeded:
        why = f"the build was stopped at its limit: {outcome.exceeded}"
        is_sites = outcome.exceeded in ("cpu", "output")  # No state of the host uses these up.
        raise SiteFault("limit_exceeded", why) if is_sites else UnclearFault(why, "limit_exceeded")
    if STARTED not in outcome.output:
        raise Unavailable(f"the bundler did not start; run `webgrader doctor`: {outcome.output[-LONGEST_DETAIL:]}")
    output = outcome.output.partition(STARTED)[2]
    for folder in (work / "shared" / "site", work / "shared", work, toolchain.prepared.parent):
        output = output.replace(f"file://{folder}/", "").replace(f"{folder}/", "").replace(str(folder), ".")
    output = re.sub(r"\.timestamp-[\w-]+\.mjs", "", output)
    try:
        return Report.model_validate_json(output.rpartition(REPORT)[2].partition("\n")[0])
    except ValidationError:
        if "heap out of memory" in output:
            raise UnclearFault("the build was stopped at its limit: memory", "limit_exceeded") from None
        detail = f"the build ended early with status {outcome.returncode}. {output.strip()[:LONGEST_DETAIL]}"
        raise UnclearFault(detail.strip(), "build_failed") from None


def _raise_fault(report: Report, files: Files, toolchain: Toolchain) -> None:
    own_folders = {path.partition("/")[0] for path in files}
    names = {match[0] for specifier in report.unresolved if (match := _PACKAGE.match(specifier))} - own_folders
    if absent := sorted(names - toolchain.packages.keys()):
        raise SiteFault("package_missing", f"not in the toolchain: {', '.join(absent)}"[:LONGEST_DETAIL])
    if report.error:
        raise UnclearFault(report.error[:LONGEST_DETAIL], "build_failed")
