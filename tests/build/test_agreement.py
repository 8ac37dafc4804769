"""The two engines agree on what builds."""

import pytest

from verifier.errors import SiteFault

BASE = {
    "index.html": '<script type="module" src="/src/main.ts"></script>',
    "package.json": '{"type": "module"}',
    "vite.config.js": "export default {}",
    "src/main.ts": 'import "./a"',
    "src/b.ts": "export const here = 1; export type Shape = {}",
}
STYLED = {"src/a.js": 'import "./a.css"', "postcss.config.js": "export default {plugins: {tailwindcss: {}}}"}
FAILED, MISSING = "build_failed", "package_missing"

# The fast engine settles these by itself: (files, outcome, part of the message).
SETTLED = {
    "type error": ({"src/a.ts": 'const n: number = "a"; alert(n)'}, None, ""),
    "type imported as a value": ({"src/a.ts": 'import { Shape } from "./b"; let a: Shape; alert(a)'}, None, ""),
    "type exported as a value": ({"src/a.ts": 'export { Shape, here } from "./b"'}, None, ""),
    "syntax error": ({"src/a.ts": "const = 1"}, FAILED, "src/a.ts:1"),
    "missing export": ({"src/a.ts": 'import { gone } from "./b"; alert(gone)'}, FAILED, "gone"),
    "missing default export": ({"src/a.js": 'import b from "./b"; alert(b)'}, FAILED, "default"),
    "missing icon": (
        {"src/a.ts": 'import { NoSuchIcon } from "lucide-react"; alert(NoSuchIcon)'},
        FAILED,
        "NoSuchIcon",
    ),
    "missing file": ({"src/a.ts": 'import "./gone.css"'}, FAILED, "gone.css"),
    "missing entry": ({"index.html": '<script type="module" src="/src/gone.ts"></script>'}, FAILED, "gone.ts"),
    "missing alias": ({"src/a.ts": 'import "@/b"'}, FAILED, "@/b"),
    "missing package": ({"src/a.ts": 'import "@no-such/package/part"'}, MISSING, "@no-such/package"),
    "missing plugin": (
        {"vite.config.js": 'import a from "no-plugin"; export default {plugins: [a()]}'},
        MISSING,
        "no-p",
    ),
    "JSX in a .js file": ({"src/a.js": "alert(<p />)"}, FAILED, "a.js"),
    "unknown class": (STYLED | {"src/a.css": "@tailwind base; p { @apply no-such }"}, FAILED, "no-such"),
    "unclosed rule": (STYLED | {"src/a.css": "p { top: 0"}, FAILED, "Unclosed"),
    "unclosed rule with no PostCSS": ({"src/a.js": 'import "./a.css"', "src/a.css": "p { top: 0"}, None, ""),
    "missing image in a style sheet": (STYLED | {"src/a.css": "p { background: url(./gone.png) }"}, None, ""),
    "missing member": ({"src/a.js": 'import * as b from "./b"; alert(b.gone)'}, None, ""),
}
# These it may hand to Vite.
DOUBTFUL = {
    "unused missing export": ({"src/a.js": 'import { gone } from "./b"'}, None, ""),
    "missing export passed on": (
        {"src/c.ts": 'export { gone } from "./b"', "src/a.ts": 'import { gone } from "./c"; alert(gone)'},
        FAILED,
        "gone",
    ),
    "constant assigned": ({"src/a.js": "const a = 1; window.b = () => { a = 2 }"}, None, ""),
    "Node module": ({"src/a.js": 'import fs from "fs"; alert(fs)'}, None, ""),
    "require": ({"src/a.js": 'window.a = () => require("./gone")'}, None, ""),
    "guarded import": ({"src/a.js": 'import("./gone").catch(alert)'}, FAILED, "gone"),
    "CommonJS config in a module": (STYLED | {"src/a.css": "", "postcss.config.js": "module.exports = {}"}, FAILED, ""),
    "raw import": ({"src/a.js": 'import text from "./b.ts?raw"; alert(text)'}, None, ""),
    "file that a package lacks": ({"src/a.js": 'import "antd/dist/antd.css"'}, FAILED, "antd.css"),
}


def check(build, engine, files, outcome, said):
    if outcome is None:
        assert (build(BASE | files, engine).directory / "index.html").is_file()
        return
    with pytest.raises(SiteFault) as caught:
        build(BASE | files, engine)
    assert caught.value.code == outcome
    assert said in caught.value.detail
    assert "webgrader-build-" not in caught.value.detail


@pytest.mark.parametrize("case", [*SETTLED, "missing export passed on"])
def test_fast_engine(build, case):
    check(build, "auto", *(SETTLED | DOUBTFUL)[case])


@pytest.mark.parametrize("case", ["missing export", "missing package"])
def test_vite(build, case):
    check(build, "vite", *SETTLED[case])


@pytest.mark.optin
@pytest.mark.parametrize(
    ("engine", "case"), [*(("vite", case) for case in SETTLED | DOUBTFUL), *(("auto", case) for case in DOUBTFUL)]
)
def test_every_case(build, engine, case):
    check(build, engine, *(SETTLED | DOUBTFUL)[case])
