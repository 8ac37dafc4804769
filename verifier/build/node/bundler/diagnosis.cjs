// Where esbuild and Vite could disagree on a project, this throws a plain error, so that Vite is asked.
const fs = require("node:fs");
const path = require("node:path");
const { load } = require("../toolchain.cjs");
const { Broken, isFile, isInstalled, isOwn, read, root } = require("./project.cjs");

const ONLY_VITE = /import\.meta\.(glob|url)|(?<![\w.])require\(\s*["'`]|\bimport\(\s*`|\bmodule\.exports\b|\.\w+\?(raw|url|inline|react|worker)["']/;

const loaderOf = (file, task) => (task.jsxInJs && file.endsWith(".js") ? "jsx" : /\.([jt]sx?)$/.exec(file)?.[1]);

function checkSource(file) {
  if (!isOwn(file) || !/\.([cm]?[jt]sx?|vue)$/.test(file)) return;
  const source = read(file);
  const feature = ONLY_VITE.exec(source);
  if (feature) throw new Error(`${feature[0]} in ${file}`);
  if (source.includes("import.meta.env") && fs.readdirSync(root).some((name) => /^\.env(\.local|\.production.*)?$/.test(name))) {
    throw new Error("variables in a .env file");
  }
}

async function transformed(file, loader) {
  try {
    return (await load("esbuild").transform(read(file), { loader, jsx: "automatic" })).code;
  } catch {
    return null;
  }
}

// Returns the import that is missing, "" for another certain fault, or null if Vite might accept it.
async function certainFault({ text, location }, task) {
  const file = location?.file.startsWith("inline:") ? null : path.resolve(location?.file ?? "");
  const unresolved = /^Could not resolve "([^"]*)"/.exec(text)?.[1];
  if (file && (!isOwn(file) || !isFile(file) || file.endsWith(".css"))) return null;
  if (file) checkSource(file);
  if (unresolved) {
    // Vite gives Node's own modules an empty stand-in, and has rules of its own for a package's inner files.
    const isBare = /^(@[^/]|\w)/.test(unresolved);
    return isBare && (require("node:module").isBuiltin(unresolved) || isInstalled(unresolved)) ? null : unresolved;
  }
  const loader = file && loaderOf(file, task);
  if (!loader) return null;
  if (text.startsWith("No matching export")) {
    // Rollup objects only to a name that is used. Read as TypeScript, a file loses the imports that are not.
    const name = location.lineText.slice(location.column, location.column + location.length);
    const code = await transformed(file, loader === "ts" ? "ts" : "tsx");
    return code?.match(/^import [^;]*;/gm)?.some((line) => line.match(/[\w$]+/g).includes(name)) ? "" : null;
  }
  return (await transformed(file, loader)) === null ? "" : null;
}

async function explainFailure(errors, task) {
  const thrown = errors.map((error) => error.detail).filter(Boolean);
  const broken = thrown.find((error) => error instanceof Broken);
  if (broken) return broken;
  const faults = [];
  for (const error of errors.filter(({ detail }) => !detail).slice(0, 20)) {
    const unresolved = await certainFault(error, task);
    if (unresolved !== null) faults.push({ ...error, unresolved });
  }
  if (!faults.length) return thrown[0] ?? new Error(errors[0].text);
  const { text, location } = faults[0];
  const message = `${location.file}:${location.line}: ${text}`.replace(/\b(?:package|inline):([^"?:]*)(\?[^"]*)?/g, "$1");
  return new Broken(message, faults.map((fault) => fault.unresolved).filter(Boolean));
}

// In TypeScript, esbuild takes a name that is passed on and not found for a type.
function checkReexports(name, imports) {
  for (const [, list, specifier] of read(name).matchAll(/\bexport\s*\{([^{}]*)\}\s*from\s*["']([^"']+)["']/g)) {
    const target = path.resolve(imports.find((item) => item.original === specifier)?.path ?? "");
    if (!isOwn(target) || !/\.[jt]sx?$/.test(target) || /\bexport\s*\*/.test(read(target))) continue;
    const words = new Set(read(target).match(/[\w$]+/g));
    const absent = list.split(",").find((entry) => entry.trim() && !words.has(entry.trim().split(/\s+/)[0]));
    if (absent) throw new Error(`the export of ${absent.trim()} in ${name}`);
  }
}

// Looks over the files of a build that succeeded.
function checkInputs(inputs) {
  for (const [name, { imports }] of Object.entries(inputs)) {
    const file = path.resolve(name);
    if (!isOwn(file) || !isFile(file)) continue;
    checkSource(file);
    if (/\.tsx?$/.test(name)) checkReexports(name, imports);
    const unfound = imports.find((item) => item.external && item.kind === "dynamic-import" && !item.path.startsWith("http"));
    if (unfound) throw new Error(`import("${unfound.path}") in ${name}`);
  }
}

module.exports = { checkInputs, explainFailure };
