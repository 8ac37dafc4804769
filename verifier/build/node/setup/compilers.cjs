// Bundles the compilers: loading their hundreds of files would take longer than their work on a project.
const fs = require("node:fs");
const path = require("node:path");
const { loadCached } = require("../cached-script.cjs");
const { load, nodeModules } = require("../toolchain.cjs");

const esbuild = load("esbuild");
const SAMPLE = `flex grid grid-cols-3 gap-2 p-4 -mt-1 space-y-2 w-1/2 text-sm font-bold bg-blue-500/20 text-white prose
md:hover:shadow-lg dark:border group-hover:ring-2 data-[state=open]:animate-in [&_svg]:size-4 w-[3px] transition`;
const SAMPLE_COMPONENT = `<script setup lang="ts">import { ref } from "vue"; defineProps<{ a: string }>(); const b = ref([])</script>
<template><p v-if="a" :class="a" @click="b = []">{{ a }}<input v-for="c in b" :key="c" v-model="c.d" /><slot /></p></template>`;

// Replaces whole modules by the given source.
function replacing(sources) {
  const escaped = Object.keys(sources).map((name) => name.replaceAll(".", "\\."));
  return {
    name: "replace",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^(${escaped.join("|")})$`) }, ({ path }) => ({ path, namespace: "replaced" }));
      build.onLoad({ filter: /./, namespace: "replaced" }, ({ path }) => ({ contents: sources[path] }));
    },
  };
}

// Tailwind reads its base styles from beside its own source.
const inlinePreflight = {
  name: "preflight",
  setup(build) {
    build.onLoad({ filter: /tailwindcss\/lib\/corePlugins\.js$/ }, ({ path: file }) => {
      const css = JSON.stringify(fs.readFileSync(path.join(file, "../css/preflight.css"), "utf8"));
      return { contents: fs.readFileSync(file, "utf8").replace(/_fs\.default\.readFileSync\(.*"utf8"\)/, () => css) };
    });
  },
};

function bundle(entry, outfile, options) {
  const entryPoints = [path.resolve(__dirname, "entries", entry)];
  return esbuild.build({ entryPoints, outfile, bundle: true, minify: true, nodePaths: [nodeModules], logLevel: "error", ...options });
}

async function prepareStyles() {
  await bundle("styles.cjs", "styles.cjs", { platform: "node", plugins: [inlinePreflight] });
  // V8 compiles a function when it is first called, so the bytecode is saved after some real work.
  const { exports: styles, saveBytecode } = loadCached("styles");
  const config = { content: styles.glob(["./*.none"]), plugins: Object.values(styles.modules).slice(0, 5).map((get) => get()) };
  const css = "@tailwind base;@tailwind components;@tailwind utilities;@layer base{p{@apply p-1;top:theme(spacing.1)}}";
  const plugin = styles.tailwindPlugin(config, [{ content: SAMPLE, extension: "tsx" }]);
  await styles.postcss([plugin]).process(css, { from: undefined });
  saveBytecode();
}

async function prepareVue() {
  await bundle(load.resolve("@vue/compiler-sfc/dist/compiler-sfc.esm-browser.js"), "vue.cjs", { format: "cjs" });
  const { exports: vue, saveBytecode } = loadCached("vue");
  vue.compileScript(vue.parse(SAMPLE_COMPONENT).descriptor, { id: "a", inlineTemplate: true, isProd: true });
  vue.compileStyle({ source: "p{top:0}", id: "a", scoped: true });
  saveBytecode();
}

function preparePlay() {
  const absent = Object.fromEntries(["fs", "path", "url", "os", "tty"].map((name) => [name, "module.exports = {}"]));
  const crypto = "exports.createHash = () => ({ update: (text) => ({ digest: () => text }) })";
  return bundle("tailwind-play.cjs", "tailwind-play.js", {
    format: "iife",
    globalName: "tailwindCompiler",
    define: { "process.env": "{}", process: "undefined" },
    plugins: [inlinePreflight, replacing({ ...absent, crypto, util: "exports.deprecate = (call) => call" })],
  });
}

async function prepareCompilers() {
  await prepareStyles();
  await prepareVue();
  await preparePlay();
}

module.exports = { prepareCompilers };
