// Loads a bundle from the prepared folder with the bytecode that V8 made of it during setup.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { load, prepared } = require("./toolchain.cjs");

function loadCached(name) {
  const filename = path.join(prepared, `${name}.cjs`);
  const cache = path.join(prepared, `${name}.bytecode`);
  // V8 ignores the bytecode of another version of itself.
  const script = new vm.Script(`(function (module, require) {${fs.readFileSync(filename, "utf8")}\n})`, {
    filename,
    cachedData: fs.existsSync(cache) ? fs.readFileSync(cache) : undefined,
  });
  const module = { exports: {} };
  script.runInThisContext()(module, load);
  return { exports: module.exports, saveBytecode: () => fs.writeFileSync(cache, script.createCachedData()) };
}

module.exports = { loadCached };
