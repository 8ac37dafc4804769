// Makes large libraries cheap to import from. libraries/<package>/exports.json tells where each export is to be
// had without reading the rest: {name: [file, its name there]}, with files relative to the prepared folder.
const fs = require("node:fs");
const path = require("node:path");
const { load, nodeModules, prepared } = require("../toolchain.cjs");

const esbuild = load("esbuild");
// Split into minified chunks, so that a site gets only those which its imports need.
const SPLIT = {
  antd: "es/index.js",
  "element-plus": "es/index.mjs",
  "framer-motion": "dist/es/index.mjs",
  recharts: "es6/index.js",
};
// Already a small file for each export, behind a barrel that imports hundreds.
const BARRELS = {
  "@ant-design/icons": "es/index.js",
  "@heroicons/react/20/solid": "esm/index.js",
  "@heroicons/react/24/outline": "esm/index.js",
  "@heroicons/react/24/solid": "esm/index.js",
  "@mui/icons-material": "esm/index.js",
  "date-fns": "index.mjs",
  "lucide-react": "dist/esm/lucide-react.js",
  "lucide-vue-next": "dist/esm/lucide-vue-next.js",
};
// A site and its libraries must share one copy of these.
const SHARED = /^(react|react-dom|vue|dayjs)(\/|$)/;

const leaveShared = {
  name: "shared",
  setup(build) {
    build.onResolve({ filter: SHARED }, ({ path: name, kind }) =>
      kind === "require-call" ? { path: name, namespace: "required" } : { path: name, external: true },
    );
    build.onLoad({ filter: /./, namespace: "required" }, ({ path: name }) => ({
      contents: `import whole from "${name}"; module.exports = whole;`,
    }));
  },
};

function resolveModule(specifier, importer) {
  if (!specifier.startsWith(".")) {
    const folder = path.join(nodeModules, specifier);
    return path.join(folder, JSON.parse(fs.readFileSync(path.join(folder, "package.json"))).module);
  }
  const base = path.join(importer, "..", specifier);
  return /\.m?js$/.test(base) ? base : [`${base}.js`, `${base}/index.js`].find(fs.existsSync);
}

// Name to [file, its name there], for all that a module exports.
async function readExports(file) {
  const { code } = await esbuild.transform(fs.readFileSync(file), { minifyWhitespace: true, legalComments: "none" });
  const imported = new Map();
  const exported = new Map();
  for (const [, verb, list, from] of code.matchAll(/\b(import|export)\{([^}]*)\}(?:from"([^"]*)")?/g)) {
    for (const item of list.split(",").filter(Boolean)) {
      const [there, name = there] = item.split(" as ");
      const source = from ? [resolveModule(from, file), there] : (imported.get(there) ?? [file, name]);
      (verb === "import" ? imported : exported).set(name, source);
    }
  }
  for (const [, name] of code.matchAll(/\bexport (?:async )?(?:const|let|var|class|function) ([\w$]+)/g)) exported.set(name, [file, name]);
  if (/\bexport default\b/.test(code)) exported.set("default", [file, "default"]);
  for (const [, from] of code.matchAll(/\bexport\*from"([^"]*)"/g)) {
    for (const [name, source] of await readExports(resolveModule(from, file))) {
      if (name !== "default" && !exported.has(name)) exported.set(name, source);
    }
  }
  return exported;
}

// Each entry imports from behind the barrel. Through it, every entry would reach every file, giving one chunk.
async function split(outdir, exported) {
  const entries = {
    name: "entries",
    setup(build) {
      build.onResolve({ filter: /^export:/ }, ({ path: name }) => ({ path: name.slice(7), namespace: "export" }));
      build.onLoad({ filter: /./, namespace: "export" }, ({ path: name }) => {
        const [file, there] = exported.get(name);
        return { contents: `export { ${there} as ${name} } from ${JSON.stringify(file)};`, resolveDir: prepared };
      });
    },
  };
  const names = [...exported.keys()];
  await esbuild.build({
    // Numbered, since some file systems cannot tell `Version` from `version`.
    entryPoints: names.map((name, index) => ({ in: `export:${name}`, out: `${index}` })),
    outdir,
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    mainFields: ["browser", "module", "main"],
    define: { "process.env.NODE_ENV": '"production"' },
    legalComments: "none",
    logLevel: "error",
    plugins: [leaveShared, entries],
  });
  fs.writeFileSync(path.join(outdir, "package.json"), '{"sideEffects": ["./chunks/*"]}');
  return new Map(names.map((name, index) => [name, [path.join(outdir, `${index}.js`), name]]));
}

async function prepareLibraries() {
  for (const [library, barrel] of Object.entries({ ...SPLIT, ...BARRELS })) {
    const folder = path.join(prepared, "libraries", library);
    fs.mkdirSync(folder, { recursive: true });
    const installed = await readExports(path.join(nodeModules, library, barrel));
    const exported = library in SPLIT ? await split(folder, installed) : installed;
    const table = [...exported].map(([name, [file, there]]) => [name, [path.relative(prepared, file), there]]);
    fs.writeFileSync(path.join(folder, "exports.json"), JSON.stringify(Object.fromEntries(table)));
  }
  fs.writeFileSync("libraries/index.json", JSON.stringify({ split: Object.keys(SPLIT), barrels: Object.keys(BARRELS) }));
}

module.exports = { prepareLibraries };
