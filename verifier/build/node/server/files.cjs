const fs = require("node:fs");
const path = require("node:path");
const { load } = require("../toolchain.cjs");

const { lookup } = load("mrmime");
const OTHER_TYPES = { ".ico": "image/x-icon", ".jsx": "text/javascript", ".cjs": "text/javascript" };
const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

// The system refused a call, or esbuild's process has gone. No address is to blame for either.
function isOurFault(error) {
  return error.syscall ? !NO_SUCH_FILE.includes(error.code) : /^The service (was stopped|is no longer running)/.test(error.message);
}

// The reply for a file under `folder`, or null. No name leads out of the folder.
function fileIn(folder, name) {
  const file = path.join(folder, path.join("/", name));
  try {
    const body = fs.readFileSync(file);
    return { type: OTHER_TYPES[path.extname(file)] ?? lookup(file) ?? "application/octet-stream", body };
  } catch (error) {
    if (isOurFault(error)) throw error;
    return null;
  }
}

module.exports = { fileIn, isOurFault };
