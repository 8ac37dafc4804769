// Bundles an installed package as one ES module, as esm.sh and its like do.
const path = require("node:path");
const { load, prepared } = require("../toolchain.cjs");

const HOME = "https://esm.sh/";
// These hold state, so every module must share one copy of each.
const SHARED = /^(react|react-dom|react-router|vue|three|chart\.js)$/;
const bundles = new Map();

async function bundle(specifier) {
  const esbuild = load("esbuild");
  const variant = /-v(\d+)(?:\/|$)/.exec(specifier)?.[1];
  const share = {
    name: "share",
    setup(build) {
      build.onResolve({ filter: SHARED }, ({ path: name, kind, importer }) => {
        if (importer === "<stdin>" || kind === "entry-point") return null;
        if (kind === "require-call") return { path: name, namespace: "required" };
        const sameAge = variant && name.startsWith(specifier.split("-")[0]) && specifier.match(/^(react|react-dom|three)-v/);
        return { path: HOME + name + (sameAge ? `-v${variant}` : ""), external: true };
      });
      build.onLoad({ filter: /./, namespace: "required" }, ({ path: name }) => ({ contents: `export * from "${name}";` }));
    },
  };
  const options = {
    absWorkingDir: prepared,
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
    logLevel: "silent",
    define: { "process.env.NODE_ENV": '"production"', global: "globalThis" },
    alias: { vue: "vue/dist/vue.esm-browser.prod.js" },
    plugins: [share],
  };
  const whole = await esbuild.build({ ...options, entryPoints: [specifier], metafile: true });
  const { entryPoint } = Object.values(whole.metafile.outputs)[0];
  if (whole.metafile.inputs[entryPoint].format === "esm") return whole.outputFiles[0].text;
  // CommonJS has no list of exports. React's is well known to be imported by name.
  const names = /^react(-dom)?(-v\d+)?(\/|$)/.test(specifier) ? exportedNames(specifier) : [];
  const contents = `import all from ${JSON.stringify(specifier)}; export default all; export const {${names}} = all;`;
  return (await esbuild.build({ ...options, stdin: { contents, resolveDir: prepared } })).outputFiles[0].text;
}

function exportedNames(specifier) {
  // React DOM refuses to load beside another major version of React, but its names hardly differ.
  return Object.keys(load(specifier.replace(/^react-dom-v\d+/, "react-dom"))).filter((name) => name !== "default");
}

async function esModule(url, name, file) {
  const specifier = path.join(name, path.join("/", file)).replace(/\/$/, "");
  if (!bundles.has(specifier)) bundles.set(specifier, await bundle(specifier));
  const body = bundles.get(specifier);
  if (url.href === HOME + specifier) return { type: "text/javascript", body };
  // A browser keeps one copy of a module for each address, so all spellings lead to one.
  const address = JSON.stringify(HOME + specifier);
  return {
    type: "text/javascript",
    body: `export * from ${address}; import * as all from ${address}; export default all.default ?? all;`,
  };
}

module.exports = { esModule };
