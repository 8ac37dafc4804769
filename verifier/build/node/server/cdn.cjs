// Answers the addresses of public CDNs from the toolchain's packages.
const fs = require("node:fs");
const path = require("node:path");
const { nodeModules, prepared } = require("../toolchain.cjs");
const { esModule } = require("./es-modules.cjs");
const { fileIn } = require("./files.cjs");
const { renamed, mainFiles, movedFiles, folders } = require("./cdn-names.json");

const NPM = String.raw`(?<name>(?:@[\w.-]+/)?\w[\w.-]*)(?:@(?<version>[^/]*))?(?:/(?<file>.*))?`;
const LIBRARY = String.raw`(?<name>\w[\w.-]*)/(?<version>[^/]+)/(?<file>.*)`;
const AS_MODULE = [
  `(?:esm\\.sh(?:/v\\d+|/stable)?|esm\\.run|cdn\\.skypack\\.dev|jspm\\.dev|aistudiocdn\\.com)/${NPM}`,
  `cdn\\.jsdelivr\\.net/npm/(?=.*/\\+esm$)${NPM}`,
].map((pattern) => new RegExp(`^${pattern}$`));
const AS_FILE = [
  [`(?:unpkg\\.com|\\w+\\.jsdelivr\\.net/npm)/${NPM}`],
  [`(?:cdnjs\\.cloudflare\\.com|cdn\\.bootcdn\\.net|ajax\\.googleapis\\.com)/ajax/libs/${LIBRARY}`],
  [`(?:\\w+\\.bootstrapcdn\\.com|cdn\\.staticfile\\.(?:org|net))/${LIBRARY}`],
  ["code\\.jquery\\.com/jquery-.*\\.js", { name: "jquery" }],
  ["cdn\\.plot(?:\\.ly|ly\\.com)/plotly-.*\\.js", { name: "plotly.js" }],
  ["d3js\\.org/d3\\.v\\d.*\\.js", { name: "d3" }],
  ["cdn\\.sheetjs\\.com/[^/]+/package/(?<file>.*)", { name: "xlsx" }],
  ["threejs\\.org/(?<file>(?:build|examples)/.*)", { name: "three", version: "0.128" }],
  ["use\\.fontawesome\\.com/releases/[^/]+/(?<file>.*)", { name: "@fortawesome/fontawesome-free" }],
  ["kit\\.fontawesome\\.com/\\w+\\.js", { name: "@fortawesome/fontawesome-free", file: "js/all.min.js" }],
  ["cdn\\.mathjax\\.org/mathjax/latest/(?<file>.*)", { name: "mathjax" }],
].map(([pattern, fixed]) => [new RegExp(`^${pattern}$`), fixed]);
// Three.js dropped its plain scripts in examples/js after this release.
const LAST_CLASSIC_THREE = 147;

const isInstalled = (name) => fs.existsSync(path.join(nodeModules, name, "package.json"));

// The installed package that is nearest to the version asked for.
function choosePackage(asked, version = "") {
  const [major, minor] = version.match(/\d+/g) ?? [];
  let name = renamed[asked.toLowerCase()] ?? asked.toLowerCase();
  if (name === "font-awesome" && major !== "4") name = "@fortawesome/fontawesome-free";
  if (name === "three" && Number(version.startsWith("r") ? major : minor) <= LAST_CLASSIC_THREE) return "three-v128";
  if (name === "tailwindcss" && Number(major) < 3) return "tailwindcss-v2";
  if (name === "bootstrap" && major === "3") return "bootstrap-v4";
  return [`${name}-v${major}`, name, name.replace(/[.-]?js$/, "")].find(isInstalled);
}

function packageFile(name, asked) {
  const folder = path.join(nodeModules, name);
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json")));
  const file = asked || (mainFiles[name] ?? manifest.unpkg ?? manifest.jsdelivr ?? manifest.main ?? "index.js");
  const moved = movedFiles[`${manifest.name}/${file}`];
  // CDNs lay a package out in their own ways, and minify on request. The small file is quicker to load.
  const plain = (moved ?? file).replace(/\.min(\.\w+)$/, "$1");
  const spellings = [plain.replace(/\.(js|css)$/, ".min.$1"), plain, `${plain}.js`];
  for (const inner of asked ? folders : [""]) {
    for (const spelling of spellings) {
      const found = fileIn(folder, path.join(inner, spelling));
      if (found) return found;
    }
  }
  return null;
}

async function fromCdn(url) {
  const address = url.hostname + decodeURIComponent(url.pathname);
  if (address === "cdn.tailwindcss.com/compiler.js") return fileIn(prepared, "tailwind-play.js");
  if (url.hostname === "cdn.tailwindcss.com") return fileIn(__dirname, "tailwind-loader.js");
  if (/^(?:cdn\.)?polyfill\.io\/|\/polyfill\/v\d\/|\/es-module-shims\b/.test(address)) return { type: "text/javascript" };
  for (const pattern of AS_MODULE) {
    const { name, version, file = "" } = pattern.exec(address)?.groups ?? {};
    const installed = name && choosePackage(name, version);
    if (!installed) continue;
    return file.endsWith(".css") ? packageFile(installed, file) : esModule(url, installed, file.replace(/\/?\+esm$/, ""));
  }
  for (const [pattern, fixed] of AS_FILE) {
    const match = pattern.exec(address);
    const { name, version, file } = { ...fixed, ...match?.groups };
    const installed = match && choosePackage(name, version);
    if (installed) return url.searchParams.has("module") ? esModule(url, installed, file ?? "") : packageFile(installed, file);
  }
  return null;
}

module.exports = { fromCdn };
