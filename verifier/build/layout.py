"""Finds the site among a project's files and tells whether it needs bundling. Runs none of it."""

import json
import posixpath
import re
from dataclasses import dataclass

from verifier.errors import SiteFault

Files = dict[str, bytes]

SCRIPT_SUFFIXES = (".tsx", ".jsx", ".ts", ".js", ".mjs", ".mts", ".cjs", ".cts")
COMPILED_SUFFIXES = (".tsx", ".jsx", ".ts", ".vue")
SERVER_FRAMEWORKS = ("next", "nuxt", "astro", "gatsby", "@sveltejs/kit", "@remix-run/react", "@angular/core")
SERVER_LIBRARIES = ("express", "fastify", "koa", "hono", "@nestjs/core")
SERVER_SUFFIXES = (".py", ".php", ".rb", ".go", ".java", ".cs", ".ejs", ".pug")

# Bounded, so that a page of unclosed tags takes linear time.
SCRIPT_TAG = re.compile(rb"<script\b[^<>]{0,2000}>", re.I)
_SOURCE = re.compile(rb"""\ssrc\s*=\s*["']?([^"'\s>?#]+)""", re.I)
_BARE_IMPORT = re.compile(rb"""^[ \t]*(?:import\b[^"'\n]{0,300}|\}\s?from\s?)["'][@\w][^"':\n]{0,200}["']""", re.M)
_SERVER_TEMPLATE = re.compile(rb"\{%-? ?(?:block|extends|for|if|include|load) |\{\{ ?url_for\(")
_APP = re.compile(r"(.*/)?(src/(main|index)\.[jt]sx?|(src/)?App\.(jsx|tsx|vue)|src/App\.js|vite\.config\.\w+)")


@dataclass
class Layout:
    files: Files
    """Relative to the site's own folder."""
    bundled: bool
    declared: dict[str, str]
    """Name to version range, from package.json."""
    notes: list[str]


def find_site(all_files: Files) -> Layout:
    all_files = {path: data for path, data in all_files.items() if "node_modules" not in path.split("/")}
    root = _root(all_files)
    files = {path.removeprefix(root): data for path, data in all_files.items() if path.startswith(root)}
    declared = declared_packages(files.get("package.json"))
    if framework := next((name for name in SERVER_FRAMEWORKS if name in declared), None):
        raise SiteFault("needs_server", f"a project made with {framework} needs its own server, which is not run")
    notes = [f"the site is in {root}"] if root else []
    bundled = _needs_bundling(files, declared)
    if server := _server(all_files):
        if not bundled and _SERVER_TEMPLATE.search(files[pages(files)[0]]):
            raise SiteFault("needs_server", f"the front page is a template for a server ({server}), which is not run")
        notes.append(f"server code ({server}) is not run")
    return Layout(files, bundled, declared, notes)


def declared_packages(manifest: bytes | None) -> dict[str, str]:
    parsed = read_manifest(manifest)
    tables = [parsed.get("devDependencies"), parsed.get("dependencies")]
    return {name: str(wanted) for table in tables if isinstance(table, dict) for name, wanted in table.items()}


def read_manifest(manifest: bytes | None) -> dict[str, object]:
    """Empty if it is absent or unreadable."""
    try:
        parsed = json.loads(manifest or b"{}")
    except (ValueError, RecursionError):
        return {}
    return parsed if isinstance(parsed, dict) else {}


def first_of(files: Files, *stems: str, suffixes: tuple[str, ...] = SCRIPT_SUFFIXES) -> str | None:
    return next((stem + suffix for stem in stems for suffix in suffixes if stem + suffix in files), None)


def pages(files: Files) -> list[str]:
    """The likeliest front page comes first."""
    found = [path for path in files if path.lower().endswith((".html", ".htm"))]
    return sorted(found, key=lambda path: (posixpath.basename(path).lower() != "index.html", path.count("/"), path))


def _root(files: Files) -> str:
    """The outermost folder that holds an application's source or a front page."""
    roots = [_app_folder(path) for path in files if _APP.fullmatch(path) and _is_front_end(path, files[path])]
    if found := pages(files):
        folder = found[0].removesuffix(posixpath.basename(found[0]))
        # A page that reaches out of its folder needs the folders around it.
        while folder and not roots and b"../" in files[found[0]] and not all(path.startswith(folder) for path in files):
            folder = folder.removesuffix(posixpath.basename(folder[:-1]) + "/")
        roots.append(folder)
    roots += [
        path.removesuffix("package.json")
        for path in files
        if posixpath.basename(path) == "package.json" and declared_packages(files[path]).keys() & SERVER_FRAMEWORKS
    ]
    if roots:
        return min(roots, key=lambda root: root.count("/"))
    if server := _server(files):
        raise SiteFault("needs_server", f"the project has no page of its own, and its server ({server}) is not run")
    if len(components := [path for path in files if path.endswith((".jsx", ".tsx", ".vue"))]) == 1:
        return components[0].removesuffix(posixpath.basename(components[0]))
    raise SiteFault("no_project", "the project holds no HTML page and no application entry such as src/main.tsx")


def _app_folder(path: str) -> str:
    folder = "/" + path.removesuffix(posixpath.basename(path))
    return (folder.rpartition("/src/")[0] + "/" if "/src/" in folder else folder)[1:]


def _is_front_end(path: str, source: bytes) -> bool:
    """A src/index.js may as well be a server."""
    return not re.search(r"(main|index)\.[jt]s$", path) or b"document." in source or b".mount(" in source


def _server(files: Files) -> str | None:
    for path in sorted(files):
        if path.endswith(SERVER_SUFFIXES):
            return path
        if posixpath.basename(path) == "package.json" and (
            used := declared_packages(files[path]).keys() & SERVER_LIBRARIES
        ):
            return min(used)
    return None


def _needs_bundling(files: Files, declared: dict[str, str]) -> bool:
    found = pages(files)
    if not found or first_of(files, "vite.config") or "react-scripts" in declared:
        return True
    page = files[found[0]]
    tags = SCRIPT_TAG.findall(page)
    if not tags and first_of(files, "src/main", "src/index", "src/App"):
        return bool(declared) or any(path.endswith(COMPILED_SUFFIXES) for path in files)
    modules = [tag for tag in tags if b"module" in tag and b"babel" not in tag]
    if not modules:
        return False
    sources = [match[1].decode(errors="replace") for tag in modules if (match := _SOURCE.search(tag))]
    if "vite" in declared or any(source.endswith(COMPILED_SUFFIXES) for source in sources):
        return True
    scripts = [
        page,
        *(data for path, data in files.items() if path.endswith((".js", ".mjs")) and ".config." not in path),
    ]
    return b"importmap" not in page and any(_BARE_IMPORT.search(script) for script in scripts)
