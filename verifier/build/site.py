"""From a project to a folder that the site server can serve."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from verifier.build.bundle import LONGEST_DETAIL, bundle
from verifier.build.folders import empty, write_files
from verifier.build.layout import COMPILED_SUFFIXES, Files, find_site, pages, read_manifest
from verifier.build.play import precompile_play
from verifier.build.scaffold import Scaffold
from verifier.build.toolchain import Toolchain
from verifier.deadline import Deadline
from verifier.errors import SiteFault
from verifier.intake.project import Project
from verifier.sandbox import Sandbox

_LOADING_TAG = re.compile(rb"<(?:script|link)\b[^<>]{0,2000}>", re.I)
_INTEGRITY = re.compile(rb"""\sintegrity\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)""", re.I)


@dataclass(frozen=True)
class Built:
    directory: Path
    engine: Literal["static", "esbuild", "vite"]
    missing: list[str]
    """Dependencies that package.json declares and the toolchain lacks. The build did not need them."""
    notes: list[str]


def build_site(
    project: Project,
    out_dir: Path,
    toolchain: Toolchain,
    sandbox: Sandbox,
    deadline: Deadline,
    engine: Literal["auto", "vite"] = "auto",
) -> Built:
    """Replaces all that `out_dir` holds with the built site. Raises SiteFault if the project gives none."""
    deadline.check()
    empty(out_dir)
    layout = find_site(project.files)
    if not layout.bundled:
        write_files(out_dir, precompile_play(_finished(layout.files), toolchain, sandbox, deadline))
        return Built(out_dir, "static", [], layout.notes)
    whole = Scaffold(layout)
    files, report = bundle(whole, layout.declared, toolchain, sandbox, deadline, engine)
    if not pages(files):
        raise SiteFault("build_failed", "the build made no HTML page")
    files = _finished(_served_as_they_are(layout.files) | files)
    write_files(out_dir, precompile_play(files, toolchain, sandbox, deadline))
    notes = list(layout.notes)
    if whole.supplied:
        notes.append(f"supplied {', '.join(whole.supplied)}")
    if report.why_vite:
        notes.append(f"built by Vite: {report.why_vite}"[:LONGEST_DETAIL])
    return Built(out_dir, report.engine, _absent_dependencies(layout.files, toolchain), notes)


def _served_as_they_are(files: Files) -> Files:
    """Vite's development server also serves files that nothing imports, and generated code relies on it."""
    return {
        path: data
        for path, data in files.items()
        if not path.endswith((*COMPILED_SUFFIXES, ".html", "package-lock.json"))
        and not path.startswith(("public/", "."))
    }


def _finished(files: Files) -> Files:
    # A CDN address is answered with the toolchain's version of the library, whose hash differs.
    files = files | {
        page: _LOADING_TAG.sub(lambda tag: _INTEGRITY.sub(b"", tag[0]), files[page]) for page in pages(files)
    }
    if "index.html" not in files:
        front = json.dumps("/" + quote(pages(files)[0], errors="replace"))
        files["index.html"] = f"<!doctype html><script>location.replace({front})</script>".encode()
    return files


def _absent_dependencies(files: Files, toolchain: Toolchain) -> list[str]:
    wanted = read_manifest(files.get("package.json")).get("dependencies")
    names = wanted.keys() - toolchain.packages.keys() if isinstance(wanted, dict) else set()
    return sorted(name for name in names if not name.startswith(("@types/", "@fontsource", "react-scripts")))
