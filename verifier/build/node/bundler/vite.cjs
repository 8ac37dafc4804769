// The reference engine: Vite's own production build, with the project's config.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { nodeModules } = require("../toolchain.cjs");
const { findPages, processEnvironment, singleCopies } = require("./project.cjs");

const UNRESOLVED = /(?:resolve import|Cannot find (?:package|module)|Can't resolve) ["']([^"']+)["']/;

function settings(task, vite) {
  return {
    name: "webgrader",
    enforce: "pre",
    config(config) {
      const pages = findPages(path.resolve(config.root ?? "."), config.publicDir);
      return {
        define: { ...processEnvironment(task), ...config.define },
        esbuild: { jsx: "automatic", ...config.esbuild },
        build: config.build?.rollupOptions?.input || !pages.length ? {} : { rollupOptions: { input: pages } },
      };
    },
    transform(code, id) {
      if (!task.jsxInJs || !id.endsWith(".js") || id.includes("/node_modules/") || id.startsWith("\0")) return null;
      return vite.transformWithEsbuild(code, id, { loader: "jsx", jsx: "automatic" });
    },
  };
}

async function buildWithVite(task) {
  try {
    const vite = await import(pathToFileURL(path.join(nodeModules, "vite/dist/node/index.js")));
    await vite.build({
      base: "/",
      logLevel: "silent",
      plugins: [settings(task, vite)],
      resolve: { dedupe: singleCopies(task) },
      build: { outDir: task.out, target: "esnext", sourcemap: false, reportCompressedSize: false, minify: "esbuild" },
    });
    fs.mkdirSync(task.out, { recursive: true });
    return { engine: "vite" };
  } catch (error) {
    const message = String(error?.message || error || "the build failed").split(/\n\s*(?:at |Require stack|This is most)/)[0];
    return { engine: "vite", error: message.slice(0, 2000), unresolved: UNRESOLVED.exec(message)?.slice(1) ?? [] };
  }
}

module.exports = { buildWithVite };
