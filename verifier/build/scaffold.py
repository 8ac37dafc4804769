"""Supplies the boilerplate that replies leave out, so that both engines start from one whole Vite project."""

import json
import re

from verifier.build.layout import SCRIPT_TAG, Files, Layout, first_of, pages, read_manifest
from verifier.errors import SiteFault

_COMPONENT_SUFFIXES = (".tsx", ".jsx", ".vue", ".js")
_TAILWIND_4 = re.compile(rb"""@import\s+["']tailwindcss["']""")
_UTILITY_CLASS = re.compile(rb"""\bclass(?:Name)?=[{"'`][^<>]{0,300}?\b(?:[mp][xytb]?|gap|[wh])-\d""")
_OTHER_STYLES = re.compile(rb"cdn\.tailwindcss\.com|bootstrap(?:\.min)?\.css")
_ROUTER_IMPORT = re.compile(rb"""from\s?["'](react-router(?:-dom)?)["']""")
_OWN_ROUTER = re.compile(rb"(?:Browser|Hash|Memory|<)Router\b")
_TAILWIND_SHEET = "@tailwind base;\n@tailwind components;\n@tailwind utilities;\n"
_PAGE = """<!doctype html>
<html lang="en">
<head><meta charset="UTF-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Site</title></head>
<body><div id="{mount}"></div></body>
</html>
"""
_REACT_ENTRY = """import {{ createRoot }} from "react-dom/client";
import {{ {wrapper} as Wrapper }} from "{package}";
import App from {app};
createRoot(document.getElementById("root")).render(<Wrapper><App /></Wrapper>);
"""
_VUE_ENTRY = """import {{ createApp }} from "vue";
import App from {app};
createApp(App).mount("#app");
"""
_VITE_CONFIG = """import path from "node:path";
import framework from "@vitejs/plugin-{framework}";
export default {{ plugins: [framework()], resolve: {{ alias: {{ "@": path.resolve("{source}") }} }} }};
"""
_TAILWIND_CONFIG = 'export default { content: ["./*.{html,jsx,tsx,vue}", "./{src,components,pages}/**/*.{html,js,jsx,ts,tsx,vue}"] };\n'  # noqa: E501


class Scaffold:
    """`files` is the whole project, and `supplied` names what was added."""

    def __init__(self, layout: Layout) -> None:
        self.files: Files = dict(layout.files)
        self.supplied: list[str] = []
        self._declared = layout.declared
        styles = [data for path, data in self.files.items() if path.endswith((".css", ".scss", ".less"))]
        self._is_styled = bool(styles) or any(_OTHER_STYLES.search(data) for data in self.files.values())
        self.tailwind = 4 if any(map(_TAILWIND_4.search, styles)) else 3 * any(b"@tailwind" in css for css in styles)
        """The major version that the style sheets are written for, or 0."""
        # Create React App allows JSX in .js files. Vite does not, so a project that asks for Vite does not get it.
        self.jsx_in_js = "vite" not in self._declared and not first_of(self.files, "vite.config")
        self._check_manifest()
        self._add_page()
        self._add_configs()

    def _supply(self, path: str, text: str) -> None:
        self.files[path] = text.encode()
        self.supplied.append(path)

    def _check_manifest(self) -> None:
        if "package.json" in self.files:
            try:
                json.loads(self.files["package.json"])
            except (ValueError, RecursionError) as error:
                raise SiteFault("build_failed", f"package.json is not JSON: {error}") from None
        self.files["package.json"] = json.dumps(read_manifest(self.files.get("package.json"))).encode()

    def _add_page(self) -> None:
        if "index.html" not in self.files and "public/index.html" in self.files:
            self.files["index.html"] = self.files.pop("public/index.html").replace(b"%PUBLIC_URL%", b"")
        page = self.files.get("index.html")
        has_module = page and any(b"module" in tag for tag in SCRIPT_TAG.findall(page))
        config = self.files.get(first_of(self.files, "vite.config") or "", b"")
        if (page is None and pages(self.files) and re.search(rb"\b(root|input)\s*:", config)) or (page and config):
            return
        if has_module:
            return
        entry = first_of(self.files, "src/main", "src/index", "main", "index") or self._add_entry()
        if page is None:
            mount = re.search(rb"""(?:getElementById\(\s?["']|["']#)([\w-]+)["']""", self.files[entry])
            self._supply("index.html", _PAGE.format(mount=mount[1].decode() if mount else "root"))
        self.files["index.html"] += f'<script type="module" src="/{entry}"></script>\n'.encode()

    def _add_entry(self) -> str:
        components = [path for path in self.files if path.endswith(_COMPONENT_SUFFIXES[:-1])]
        app = first_of(self.files, "src/App", "App", suffixes=_COMPONENT_SUFFIXES)
        if not app and len(components) != 1:
            raise SiteFault("no_project", "the project holds no index.html and no entry such as src/main.tsx")
        app = app or components[0]
        style = first_of(self.files, "src/index", "src/style", "src/styles", "src/globals", "index", suffixes=(".css",))
        # A reply with no entry was written for a template, which usually brings Tailwind and a router.
        source = b"\n".join(self.files[path] for path in (app, *components))
        if not self._is_styled and _UTILITY_CLASS.search(source):
            style, self.tailwind = "index.css", 3
            self._supply(style, _TAILWIND_SHEET)
        router = None if _OWN_ROUTER.search(source) else _ROUTER_IMPORT.search(source)
        wrapper, package = ("BrowserRouter", router[1].decode()) if router else ("Fragment", "react")
        entry, code = ("main.js", _VUE_ENTRY) if app.endswith(".vue") else ("main.jsx", _REACT_ENTRY)
        code = code.format(app=json.dumps(f"./{app}"), wrapper=wrapper, package=package)
        self._supply(entry, (f'import "./{style}";\n' if style else "") + code)
        return entry

    def _add_configs(self) -> None:
        config = self.files.get(first_of(self.files, "vite.config") or "")
        if config is None:
            framework = "vue" if any(path.endswith(".vue") for path in self.files) else "react"
            source = "src" if any(path.startswith("src/") for path in self.files) else "."
            self._supply("vite.config.mjs", _VITE_CONFIG.format(framework=framework, source=source))
        has_postcss = first_of(self.files, "postcss.config") or any(
            path.startswith(".postcssrc") for path in self.files
        )
        if self.tailwind and not has_postcss and b"tailwindcss" not in (config or b""):
            plugin = "@tailwindcss/postcss" if self.tailwind == 4 else "tailwindcss"
            self._supply("postcss.config.mjs", f'export default {{ plugins: {{ "{plugin}": {{}} }} }};\n')
        if self.tailwind == 3 and not first_of(self.files, "tailwind.config"):
            self._supply("tailwind.config.js", _TAILWIND_CONFIG)
        if b"vite-tsconfig-paths" not in (config or b""):
            # Types are not checked, and a tsconfig that refers to a file which the reply left out would stop Vite.
            self.files = {
                path: data for path, data in self.files.items() if not re.search(r"[jt]sconfig[\w.]*\.json$", path)
            }
            self.files["tsconfig.json"] = b'{"compilerOptions": {"target": "ES2022", "experimentalDecorators": true}}'
