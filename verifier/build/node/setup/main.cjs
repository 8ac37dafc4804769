// Makes, once, what builds and the site server would otherwise make again and again. Writes to the working folder.
const crypto = require("node:crypto");
const fs = require("node:fs");
const { load } = require("../toolchain.cjs");
const { prepareCompilers } = require("./compilers.cjs");
const { prepareLibraries } = require("./libraries.cjs");

// The key guards nothing: only a browser that is told its hash trusts it.
function makeCertificate() {
  const made = load("selfsigned").generate([{ name: "commonName", value: "webgrader" }], {
    keySize: 2048,
    days: 36500,
    algorithm: "sha256",
  });
  const publicKey = crypto.createPublicKey(made.public).export({ type: "spki", format: "der" });
  const spki = crypto.createHash("sha256").update(publicKey).digest("base64");
  fs.writeFileSync("tls.json", JSON.stringify({ key: made.private, cert: made.cert, spki }));
}

makeCertificate();
prepareCompilers().then(prepareLibraries);
