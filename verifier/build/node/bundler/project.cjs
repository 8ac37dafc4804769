// What both engines need to know of the project.
const fs = require("node:fs");
const path = require("node:path");
const { createRequire } = require("node:module");

const root = process.cwd();
const projectRequire = createRequire(path.join(root, "package.json"));
// There must be one copy of each, wherever the library that imports it lies.
const SINGLE = ["react", "react-dom", "vue"];

// A fault that is sure to stop Vite too, so Vite need not be asked.
class Broken extends Error {
  constructor(message, unresolved = []) {
    super(message.slice(0, 2000));
    this.unresolved = unresolved.slice(0, 50);
  }
}

const read = (file) => fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
const isFile = (file) => fs.existsSync(file) && fs.statSync(file).isFile();
const isOwn = (file) => file.startsWith(`${root}/`) && !file.includes("/node_modules/");

function isInstalled(specifier) {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
  return projectRequire.resolve.paths("any").some((folder) => fs.existsSync(path.join(folder, name)));
}

function listFiles(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? listFiles(path.join(folder, entry.name)) : path.join(folder, entry.name)))
    .sort();
}

// Vite's development server serves every page, so each one is built. Folders of output and templates are not.
function findPages(folder, publicDir) {
  const skipped = new Set([publicDir, "public", "dist", "build", "src", "coverage"]);
  return listFiles(folder).filter((file) => file.endsWith(".html") && !skipped.has(path.relative(folder, file).split("/")[0]));
}

const singleCopies = (task) => [...SINGLE, ...task.variants];

// Create React App defines this in the browser.
const processEnvironment = (task) => (task.jsxInJs ? { "process.env.PUBLIC_URL": '""' } : {});

module.exports = { Broken, findPages, isFile, isInstalled, isOwn, listFiles, processEnvironment, projectRequire, read, root, singleCopies };
