// What both engines need to know of the project.
const fs = require("node:fs");
const path = require("node:path");

function listFiles(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? listFiles(path.join(folder, entry.name)) : path.join(folder, entry.name)))
    .sort();
}

// Vite's development server serves every page, so each one is built. Folders of output and templates are not.
function findPages(root, publicDir) {
  const skipped = new Set([publicDir, "public", "dist", "build", "src", "coverage"]);
  return listFiles(root)
    .map((file) => ({ file, name: path.relative(root, file) }))
    .filter(({ name }) => name.endsWith(".html") && !skipped.has(name.split("/")[0]));
}

// Create React App defines `process.env` in the browser.
function processEnvironment(task) {
  return task.jsxInJs ? { "process.env.PUBLIC_URL": '""' } : {};
}

module.exports = { listFiles, findPages, processEnvironment };
