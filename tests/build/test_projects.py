"""Projects as replies give them are built, and then work in the browser."""

import json

import pytest

PAGE = '<html><head></head><body><div id="root"></div><script type="module" src="/src/main.{}"></script></body></html>'
REACT_CONFIG = """
import { defineConfig } from "vite";
import react from "@vitejs/plugin-react-swc";
import path from "path";
import { componentTagger } from "lovable-tagger";
export default defineConfig(({ mode }) => ({
  plugins: [react(), mode === "development" && componentTagger()].filter(Boolean),
  resolve: { alias: { "@": path.resolve(__dirname, "./src") } },
}));
"""
# Vite takes many seconds over real libraries.
ENGINES = ["auto", pytest.param("vite", marks=pytest.mark.optin)]


def manifest(**dependencies):
    return json.dumps({"type": "module", "dependencies": dependencies})


def style(page, selector, name):
    return page.locator(selector).evaluate("(element, name) => getComputedStyle(element)[name]", name)


def engine_of(asked):
    return {"auto": "esbuild", "vite": "vite"}[asked]


@pytest.mark.parametrize("engine", ENGINES)
def test_react_with_typescript_tailwind_and_aliases(build, visit, engine):
    files = {
        "index.html": PAGE.format("tsx"),
        "package.json": manifest(**{"react": "^18.3.1", "left-out": "1"}),
        "vite.config.ts": REACT_CONFIG,
        "tsconfig.json": '{"references": [{"path": "./tsconfig.node.json"}]}',
        "postcss.config.js": "export default { plugins: { tailwindcss: {}, autoprefixer: {} } }",
        "tailwind.config.ts": """export default { content: ["./src/**/*.tsx"],
            plugins: [require("tailwindcss-animate")],
            theme: { extend: { colors: { brand: "#010203" } } } } satisfies object""",
        "public/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
        "src/base.css": "@layer base { h1 { @apply p-2 } }",
        "src/index.css": """@import url("https://fonts.googleapis.com/css2?family=Poppins:wght@400;700");
            @import "./base.css"; @tailwind base; @tailwind utilities;""",
        "src/card.module.css": ".card { width: 33px }",
        "src/unused.tsx": 'export const classes = "m-3 m-4"',
        "src/main.tsx": """\ufeffimport { createRoot } from "react-dom/client";\r
            import { Trash2, LucideIcon } from "lucide-react";\r
            import { format } from "date-fns";
            import "@fontsource/lora/400.css";
            import "@/index.css";
            import styles from "@/card.module.css";
            import logo from "/logo.svg";
            const Icon: LucideIcon = Trash2, wrong: string = Math.abs(3);
            createRoot(document.getElementById("root")!).render(
              <><h1 className={`text-brand m-${wrong}`}>{format(new Date(2020, 1, 3), "d MMM")}</h1>
              <p className={styles.card}><Icon /></p><img src={logo} /></>);""",
    }
    built = build({f"my site/{path}": text for path, text in files.items()}, engine)
    assert (built.engine, built.missing) == (engine_of(engine), ["left-out"]), built.notes
    page = visit("some/route")
    assert page.inner_text("h1") == "3 Feb"
    assert [style(page, "h1", name) for name in ("color", "padding", "margin")] == ["rgb(1, 2, 3)", "8px", "12px"]
    assert style(page, "p", "width") == "33px"
    assert "card" in page.get_attribute("p", "class")
    assert "lucide-trash-2" in page.get_attribute("svg", "class")
    page.wait_for_function("document.querySelector('img').naturalWidth === 7")
    assert {"Poppins", "lora"} <= set(page.evaluate("[...document.fonts].map((font) => font.family)"))


@pytest.mark.parametrize("button", ['{ Button } from "antd"', 'Button from "antd/es/button"'])
def test_prepared_libraries_share_their_state(build, visit, button):
    app = """import BUTTON;
        import { ConfigProvider, DatePicker } from "antd";
        import { PlusOutlined } from "@ant-design/icons";
        import * as Charts from "recharts";
        import { motion } from "framer-motion";
        import dayjs from "dayjs";
        export default () => <ConfigProvider theme={{ token: { colorPrimary: "#aa0000" } }}>
          <Button type="primary" icon={<PlusOutlined />} /><DatePicker value={dayjs("2020-02-03")} />
          <motion.p>Hi</motion.p>
          <Charts.BarChart width={200} height={99} data={[{ n: 1 }]}><Charts.Bar dataKey="n" /></Charts.BarChart>
        </ConfigProvider>"""
    built = build({"src/App.jsx": app.replace("BUTTON", button)})
    assert built.engine == "esbuild", built.notes
    page = visit()
    assert style(page, "button.ant-btn:has(.anticon-plus)", "backgroundColor") == "rgb(170, 0, 0)"
    assert page.input_value("input") == "2020-02-03"
    page.wait_for_selector(".recharts-bar-rectangle path")
    assert not page.errors


def test_a_lone_component_gets_the_template_that_it_assumes(build, visit):
    app = 'import { Link } from "react-router-dom"; export default () => <Link className="p-2" to="/a">Go</Link>'
    assert "supplied index.css, main.jsx, index.html" in build({"Shop.tsx": app}).notes[0]
    assert style(visit(), "a", "padding") == "8px"


def test_a_site_gets_only_the_part_of_a_library_that_it_uses(build):
    built = build({"App.jsx": 'import { Tag } from "antd"; export default () => <Tag />'})
    assert sum(path.stat().st_size for path in built.directory.glob("assets/*.js")) < 500_000


@pytest.mark.parametrize("engine", ENGINES)
def test_vue_components(build, visit, engine):
    files = {
        "src/main.ts": """import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app")""",
        "src/Plain.vue": """<script>export default { props: ["n"] }</script>
            <template><p><b>{{ n }}</b></p></template>""",
        "src/App.vue": """<script setup lang="ts">import { ref } from "vue"; import { ElButton } from "element-plus";
            import Plain from "@/Plain.vue"; const count = ref<number>(0), size = "9px"</script>
            <template><ElButton @click="count++">Add</ElButton><Plain :n="count" /></template>
            <style scoped>p, b { padding: v-bind(size) }</style>""",
    }
    built = build(files, engine)
    assert built.engine == engine_of(engine), built.notes
    page = visit()
    page.click("button.el-button")
    assert page.inner_text("b") == "1"
    assert (style(page, "p", "padding"), style(page, "b", "padding")) == ("9px", "0px")


@pytest.mark.parametrize("engine", ENGINES)
def test_declared_major_versions_and_tailwind_4(build, visit, engine):
    files = {
        "package.json": manifest(**{"react": "^19.0.0", "react-router": "^7.1.0"}),
        "src/index.css": '@import "tailwindcss"; @theme { --color-brand: #010203 }',
        "src/App.tsx": """import { version } from "react"; import { BrowserRouter, Link } from "react-router";
            export default () =>
              <BrowserRouter><Link className="text-brand" to="/a">{version}</Link></BrowserRouter>""",
    }
    built = build(files, engine)
    assert built.engine == engine_of(engine), built.notes
    page = visit()
    assert page.inner_text("a").startswith("19.")
    assert style(page, "a", "color") == "rgb(1, 2, 3)"


@pytest.mark.parametrize("engine", ENGINES)
def test_create_react_app(build, visit, engine):
    files = {
        "package.json": manifest(**{"react-scripts": "5.0.1"}),
        "public/index.html": '<link rel="icon" href="%PUBLIC_URL%/a.ico"><div id="here"></div>',
        "src/index.js": """import ReactDOM from "react-dom";
            ReactDOM.render(<p>{process.env.REACT_APP_NAME || "plain"}</p>, document.getElementById("here"))""",
    }
    built = build(files, engine)
    assert built.engine == engine_of(engine), built.notes
    assert visit().inner_text("p") == "plain"


@pytest.mark.parametrize("engine", ENGINES)
def test_several_pages_and_files_that_nothing_imports(build, visit, engine):
    files = {
        "vite.config.js": "export default {}",
        "index.html": '<a href="/more/about.html">About</a><script src="classic.js"></script>',
        "classic.js": "document.title = 'Classic'",
        "more/about.css": "p { width: 5px; background: url(../dot.svg) }",
        "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
        "more/about.html": """<link rel="stylesheet" href="about.css"><p></p>
            <script type="module">import clsx from "clsx";
            document.querySelector("p").append(clsx("a", "b"))</script>""",
    }
    built = build(files, engine)
    assert built.engine == engine_of(engine), built.notes
    page = visit()
    assert page.title() == "Classic"
    page.click("a")
    page.wait_for_selector("text=a b")
    assert style(page, "p", "width") == "5px"


def test_vite_takes_what_the_fast_engine_cannot_do(build, visit):
    files = {
        "index.html": PAGE.format("ts"),
        "vite.config.js": "export default {}",
        "src/a.scss": "$wide: 4px; div { width: $wide }",
        "src/a.less": "@high: 5px; div { height: @high }",
        "src/main.ts": 'import "./a.scss"; import "./a.less"',
    }
    assert build(files).engine == "vite"
    page = visit()
    assert (style(page, "div", "width"), style(page, "div", "height")) == ("4px", "5px")


def test_play_cdn_is_compiled_beforehand_and_follows_later_changes(build, visit):
    html = """<head><script src="https://cdn.tailwindcss.com?plugins=forms"></script>
        <script>tailwind.config = { theme: { extend: { colors: { brand: "#010203" } } } }</script>
        <style type="text/tailwindcss">.card { @apply p-2 }</style></head>
        <body><p class="card text-brand w-[7px] md:h-1.5">Hello</p></body>"""
    assert build({"index.html": html}).engine == "static"
    page = visit()
    shown = [style(page, "p", name) for name in ("color", "padding", "height", "boxSizing")]
    assert shown == ["rgb(1, 2, 3)", "8px", "16px", "border-box"]
    page.evaluate("document.body.className = 'widget-7'")
    assert not [address for address in page.requests if "compiler" in address]
    page.evaluate("document.querySelector('p').classList.add('m-' + 3)")
    page.wait_for_function("getComputedStyle(document.querySelector('p')).margin === '12px'")
    assert style(page, "p", "color") == "rgb(1, 2, 3)"
    assert not page.errors


def test_cdn_scripts_run_despite_integrity_hashes(build, visit):
    html = """<script src="https://code.jquery.com/jquery-3.6.0.min.js" integrity="sha256-AAAA" crossorigin></script>
        <p></p><div id="root"></div><script>$("p").text("jQuery")</script>
        <script type="module">
          import React, { useState } from "https://esm.sh/react@18.2.0";
          import { createRoot } from "https://esm.sh/react-dom@18.2.0/client";
          import { Plus } from "https://cdn.skypack.dev/lucide-react";
          import { ref } from "https://esm.sh/vue@3";
          document.title = ref("Vue").value;
          const App = () => React.createElement("b", null, useState("React")[0], React.createElement(Plus));
          createRoot(document.getElementById("root")).render(React.createElement(App));
        </script>"""
    assert build({"index.html": html}).engine == "static"
    page = visit()
    assert not page.errors
    assert (page.inner_text("p"), page.inner_text("b:has(svg)"), page.title()) == ("jQuery", "React", "Vue")
