// The fast engine: one esbuild run in place of Vite and Rollup. It throws on what it cannot do faithfully.
const fs = require("node:fs");
const path = require("node:path");
const { load } = require("../toolchain.cjs");
const { readViteConfig } = require("./config.cjs");
const { checkInputs, explainFailure } = require("./diagnosis.cjs");
const { doubledLibraries, librariesPlugin } = require("./libraries.cjs");
const { finishPage, inlinePlugin, splitPage } = require("./pages.cjs");
const { findPages, isFile, isOwn, listFiles, processEnvironment, read, root, singleCopies } = require("./project.cjs");
const { styleCompiler } = require("./styles.cjs");
const { vuePlugin } = require("./vue.cjs");

const ASSETS = "png jpg jpeg gif svg ico webp avif mp4 webm ogg mp3 wav woff woff2 eot ttf otf pdf txt".split(" ");
const ENVIRONMENT = { BASE_URL: "/", MODE: "production", DEV: false, PROD: true, SSR: false };
const VUE_FLAGS = { __VUE_OPTIONS_API__: "true", __VUE_PROD_DEVTOOLS__: "false", __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false" };

// In a project, a leading slash means its root or its public folder.
const rootPlugin = {
  name: "root",
  setup(build) {
    build.onResolve({ filter: /^\// }, ({ path: name, kind, namespace }) => {
      if (kind === "url-token" || kind === "import-rule") return { external: true };
      if (namespace === "package" || name.startsWith(`${root}/`)) return null;
      if (isFile(path.join(root, "public", name))) return { path: name, namespace: "public" };
      return build.resolve(`.${name}`, { kind, resolveDir: root });
    });
    build.onLoad({ filter: /./, namespace: "public" }, ({ path: name }) => {
      if (!ASSETS.includes(path.extname(name).slice(1))) throw new Error(`an import of public${name}`);
      return { contents: name, loader: "text" };
    });
  },
};

function stylesPlugin(compile) {
  const compiled = new Map();
  return {
    name: "styles",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path: file }) => {
        if (!isOwn(file)) {
          if (/@(tailwind|apply)\b/.test(read(file))) throw new Error(`Tailwind directives in ${file}`);
          return null;
        }
        if (!compiled.has(file)) compiled.set(file, await compile(read(file), file));
        return { contents: compiled.get(file), loader: file.endsWith(".module.css") ? "local-css" : "css" };
      });
    },
  };
}

function esbuildOptions(task, vite) {
  return {
    absWorkingDir: root,
    outdir: path.join(task.out, "assets"),
    publicPath: "/assets",
    bundle: true,
    format: "esm",
    metafile: true,
    logLevel: "silent",
    legalComments: "none",
    minifyWhitespace: true,
    minifySyntax: true,
    // Minifying would also take the meaning out of the class names of CSS modules.
    minifyIdentifiers: !listFiles(root).some((file) => file.endsWith(".module.css")),
    jsx: "automatic",
    mainFields: ["browser", "module", "main"],
    conditions: ["module", "production"],
    resolveExtensions: [".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json"],
    // An alias is looked up from the root, so this leaves one copy of each.
    alias: Object.fromEntries(singleCopies(task).map((name) => [name, name])),
    tsconfigRaw: { compilerOptions: { target: "ES2022", experimentalDecorators: true, paths: vite.paths } },
    loader: { ...Object.fromEntries(ASSETS.map((suffix) => [`.${suffix}`, "file"])), ...(task.jsxInJs && { ".js": "jsx" }) },
    define: {
      "process.env.NODE_ENV": '"production"',
      "process.env": "{}",
      "import.meta.env": JSON.stringify(ENVIRONMENT),
      "import.meta.hot": "undefined",
      ...VUE_FLAGS,
      ...processEnvironment(task),
      ...vite.define,
    },
  };
}

// In a package of type "module", esbuild imports CommonJS as Node does. Vite never does.
async function withoutModuleType(work) {
  const manifest = read("package.json");
  fs.writeFileSync("package.json", JSON.stringify({ ...JSON.parse(manifest), type: undefined }));
  try {
    return await work();
  } finally {
    fs.writeFileSync("package.json", manifest);
  }
}

async function buildFast(task) {
  const vite = await readViteConfig();
  const compileStyle = await styleCompiler(vite, task);
  const inlineScripts = new Map();
  const pages = findPages(root).map((page, index) => splitPage(page, index, inlineScripts));
  const plugins = [inlinePlugin(inlineScripts), rootPlugin, stylesPlugin(compileStyle)];
  if (vite.plugins.includes("vue")) {
    if ([...task.shared, ...task.variants].includes("vue")) throw new Error("another version of Vue");
    plugins.push(vuePlugin(compileStyle));
  }
  const options = { ...esbuildOptions(task, vite), entryPoints: pages.map((page) => page.entry) };

  async function bundle(asInstalled) {
    const { metafile } = await load("esbuild")
      .build({ ...options, plugins: [...plugins, librariesPlugin(asInstalled)] })
      .catch(async (failure) => {
        throw failure.errors ? await explainFailure(failure.errors, task) : failure;
      });
    checkInputs(metafile.inputs);
    const doubled = doubledLibraries(Object.keys(metafile.inputs));
    if (doubled.length) await bundle([...asInstalled, ...doubled]);
  }

  if (fs.existsSync("public")) fs.cpSync("public", task.out, { recursive: true });
  await withoutModuleType(() => bundle([...task.shared, ...task.variants]));
  for (const page of pages) {
    const file = path.join(task.out, page.name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, finishPage(page, isFile(path.join(options.outdir, `${page.entry.out}.css`))));
  }
}

module.exports = { buildFast };
