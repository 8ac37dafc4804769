// Gives each importer of a large library just the exports that it names, from what setup prepared.
const path = require("node:path");
const { load, prepared } = require("../toolchain.cjs");
const { isFile, read } = require("./project.cjs");

const { split, barrels } = load("./libraries/index.json");

// Null if the importer may need any export, as with `import *`.
function namesImported(importer, library) {
  if (!isFile(importer)) return null;
  const clauses = read(importer).split(new RegExp(`["']${library}["']`)).slice(0, -1);
  const names = new Set();
  for (const before of clauses) {
    const [, whole, list = ""] = /\b(?:import|export)\s*(?:type\s+)?([\w$]+)?\s*,?\s*(?:\{([^{}]*)\})?\s*from\s*$/.exec(before.slice(-8000)) ?? [];
    if (!whole && !list) return null;
    for (const name of list.match(/[\w$]+/g) ?? []) names.add(name);
    if (whole) names.add("default");
  }
  return clauses.length ? [...names] : null;
}

function librariesPlugin(skipped) {
  const libraries = [...split, ...barrels].filter((library) => !skipped.some((name) => `${library}/`.startsWith(`${name}/`)));
  return {
    name: "libraries",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^(${libraries.join("|")})$`) }, ({ path: library, importer }) => {
        const names = namesImported(importer, library);
        if (!names && barrels.includes(library)) return null;
        return { path: library, suffix: `?${importer}`, namespace: "package", sideEffects: false, pluginData: names };
      });
      build.onLoad({ filter: /./, namespace: "package" }, ({ path: library, pluginData: names }) => {
        const exported = load(`./libraries/${library}/exports.json`);
        const lines = (names ?? Object.keys(exported))
          .filter((name) => Object.hasOwn(exported, name))
          .map((name) => `export { ${exported[name][1]} as ${name} } from ${JSON.stringify(path.join(prepared, exported[name][0]))};`);
        return { contents: `export {};${lines.join("\n")}`, resolveDir: prepared };
      });
    },
  };
}

// The split libraries that a build also reached by a deep import. A second copy would not see the first's providers.
function doubledLibraries(inputs) {
  const isCode = (file) => /\.[cm]?js$/.test(file) && !file.includes("/locale/");
  return split.filter(
    (library) =>
      inputs.some((file) => file.startsWith(`package:${library}?`)) &&
      inputs.some((file) => file.includes(`node_modules/${library}/`) && isCode(file)),
  );
}

module.exports = { doubledLibraries, librariesPlugin };
