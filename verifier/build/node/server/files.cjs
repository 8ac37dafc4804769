const fs = require("node:fs");
const path = require("node:path");
const { load } = require("../toolchain.cjs");

const { lookup } = load("mrmime");
const OTHER_TYPES = { ".ico": "image/x-icon", ".jsx": "text/javascript", ".cjs": "text/javascript" };

// The reply for a file under `folder`, or null. No name leads out of the folder.
function fileIn(folder, name) {
  const file = path.join(folder, path.join("/", name));
  try {
    const body = fs.readFileSync(file);
    return { type: OTHER_TYPES[path.extname(file)] ?? lookup(file) ?? "application/octet-stream", body };
  } catch {
    return null;
  }
}

module.exports = { fileIn };
