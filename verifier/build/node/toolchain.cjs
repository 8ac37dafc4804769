// Every script is given the folder that setup prepared, which lies beside the toolchain's node_modules.
const { createRequire } = require("node:module");
const path = require("node:path");

const prepared = process.argv[2];
const nodeModules = path.join(prepared, "..", "node_modules");
const load = createRequire(path.join(prepared, "script.cjs"));

module.exports = { prepared, nodeModules, load };
