// Runs the project's configs with markers in place of the plugins that the fast engine stands in for.
// Anything unfamiliar throws, which hands the build to Vite.
const fs = require("node:fs");
const { isBuiltin } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { load } = require("../toolchain.cjs");
const { Broken, isFile, isInstalled, read, root } = require("./project.cjs");

const SUFFIXES = [".js", ".mjs", ".ts", ".cjs", ".mts", ".cts"];
// Settings that are overridden, or that do not touch what a production build does.
const HARMLESS = {
  config: ["base", "server", "preview", "optimizeDeps", "test", "clearScreen", "logLevel", "cacheDir"],
  build: ["outDir", "emptyOutDir", "sourcemap", "chunkSizeWarningLimit", "target", "minify"],
};

function marker(name) {
  return (options) => {
    allowOnly(options, [], `the options of the ${name} plugin`);
    return { marks: name };
  };
}

const VITE_MODULES = {
  vite: { defineConfig: (config) => config },
  "@vitejs/plugin-react": marker("react"),
  "@vitejs/plugin-react-swc": marker("react"),
  "@vitejs/plugin-vue": marker("vue"),
  "@tailwindcss/vite": marker("tailwind 4"),
  "lovable-tagger": {},
};

function allowOnly(object, keys, where) {
  const other = Object.keys(object ?? {}).find((key) => !keys.includes(key));
  if (other) throw new Error(`${other} in ${where}`);
}

const findConfig = (stem) => SUFFIXES.map((suffix) => path.join(root, stem + suffix)).find(isFile);

async function evaluate(file, provide) {
  const { code } = await load("esbuild").transform(read(file), {
    loader: file.endsWith("ts") ? "ts" : "js",
    format: "cjs",
    define: { "import.meta": JSON.stringify({ url: pathToFileURL(file).href, dirname: root }) },
  });
  const require = (name) => {
    if (isBuiltin(name)) return load(name);
    if (/^[@\w]/.test(name) && !isInstalled(name)) throw new Broken(`${path.basename(file)} imports ${name}`, [name]);
    const provided = provide(name);
    if (!provided) throw new Error(`${path.basename(file)} imports ${name}`);
    return provided;
  };
  const module = { exports: {} };
  new Function("module", "exports", "require", "__dirname", "__filename", code)(module, module.exports, require, root, file);
  return module.exports.default ?? module.exports;
}

// Node refuses CommonJS in a file that it takes for a module, and the reverse.
function checkModuleKind(file) {
  const isModule = /\.m[jt]s$/.test(file) || (/\.[jt]s$/.test(file) && JSON.parse(read("package.json")).type === "module");
  const otherKind = isModule ? /\bmodule\.exports\b|\brequire\(/ : /\.c[jt]s$/.test(file) && /\bexport default\b/;
  if (otherKind && otherKind.test(read(file))) throw new Error(`${path.basename(file)} mixes CommonJS and modules`);
}

// As tsconfig paths, which esbuild follows by itself.
function aliasPaths(alias = {}) {
  const pairs = Array.isArray(alias) ? alias.map((entry) => [entry.find, entry.replacement]) : Object.entries(alias);
  return Object.fromEntries(
    pairs.flatMap(([name, target]) => {
      if (typeof name !== "string" || /^[./]|\/$/.test(name) || !target.startsWith("/")) throw new Error(`the alias ${name}`);
      const folder = target.startsWith(root) ? target : path.join(root, target);
      return [
        [name, [folder]],
        [`${name}/*`, [path.join(folder, "*")]],
      ];
    }),
  );
}

async function readViteConfig() {
  const file = findConfig("vite.config");
  checkModuleKind(file);
  const exported = await evaluate(file, (name) => VITE_MODULES[name]);
  const config = await (typeof exported === "function" ? exported({ command: "build", mode: "production" }) : exported);
  if (config?.constructor !== Object) throw new Error("the Vite config is not an object");
  allowOnly(config, [...HARMLESS.config, "plugins", "resolve", "define", "build"], "the Vite config");
  allowOnly(config.build, HARMLESS.build, "the Vite config");
  allowOnly(config.resolve, ["alias", "dedupe"], "the Vite config");
  const plugins = (config.plugins ?? []).flat(Infinity).filter(Boolean);
  if (!plugins.every((plugin) => plugin.marks)) throw new Error("a plugin in the Vite config");
  const asCode = ([name, value]) => [name, typeof value === "string" ? value : (JSON.stringify(value) ?? "undefined")];
  return {
    plugins: plugins.map((plugin) => plugin.marks),
    paths: aliasPaths(config.resolve?.alias),
    define: Object.fromEntries(Object.entries(config.define ?? {}).map(asCode)),
  };
}

// The names of the PostCSS plugins, or null with no config. Chromium has no need of Autoprefixer's work.
async function readPostcssConfig() {
  if (fs.readdirSync(root).some((name) => name.startsWith(".postcssrc")) || JSON.parse(read("package.json")).postcss) {
    throw new Error("the form of the PostCSS config");
  }
  const file = findConfig("postcss.config");
  if (!file) return null;
  checkModuleKind(file);
  const config = await evaluate(file, () => null);
  allowOnly(config, ["plugins"], "the PostCSS config");
  const names = Object.keys(config.plugins);
  const absent = names.filter((name) => config.plugins[name] && !/^\d/.test(name) && !isInstalled(name));
  if (absent.length) throw new Broken(`the PostCSS config names ${absent}`, absent);
  allowOnly(config.plugins, ["tailwindcss", "@tailwindcss/postcss", "autoprefixer"], "the PostCSS config");
  for (const name of names) allowOnly(config.plugins[name], [], `the options of ${name}`);
  return names.filter((name) => config.plugins[name]);
}

module.exports = { evaluate, findConfig, readPostcssConfig, readViteConfig };
