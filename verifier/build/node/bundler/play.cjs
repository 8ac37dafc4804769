// Compiles once what Tailwind's Play CDN would compile on every page load. Runs only inside the sandbox.
// For each page it writes a script of its own for the loader, which checks it against the live page.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { loadCached } = require("../cached-script.cjs");
const { listFiles, read } = require("./project.cjs");

const { out, pages } = JSON.parse(process.argv[3]);
const { compilePlay } = loadCached("styles").exports;
const LONGEST_CLASS = 200;

function configOf(scripts) {
  const tailwind = { config: {} };
  for (const script of scripts.filter((text) => /\btailwind\.config\s*=/.test(text))) {
    try {
      vm.runInNewContext(script, { tailwind, window: { tailwind } });
    } catch {
      // The config usually comes before the first use of the DOM. If not, the page compiles for itself.
    }
  }
  return tailwind.config;
}

async function main() {
  const files = listFiles(".").filter((file) => /\.(html?|[cm]?jsx?)$/.test(file));
  const words = files.flatMap((file) => read(file).split(/[\s"'`<>{}=;]+/));
  const classes = [...new Set(words)].filter((word) => word.length <= LONGEST_CLASS && /^[!\w[-][^\\$]*[\w\]%]$/.test(word));
  const linked = files.filter((file) => file.endsWith(".js"));
  for (const [index, page] of pages.entries()) {
    const html = read(page).replaceAll("\r\n", "\n");
    const inner = (pattern) => [...html.matchAll(pattern)].map((match) => match[1]);
    const config = configOf([...linked.filter((file) => html.includes(path.basename(file))).map(read), ...inner(/<script\b[^>]*>([^]*?)<\/script/gi)]);
    const source = inner(/<style\b[^>]*text\/tailwindcss[^>]*>([^]*?)<\/style/gi).join("\n");
    const plugins = (inner(/cdn\.tailwindcss\.com[^"'\s>]*plugins=([^"'\s>&]*)/g)[0] ?? "").match(/[a-z-]{4,}/g) ?? [];
    const made = { key: JSON.stringify([config, source]), classes, ...(await compilePlay({ config, plugins, source, classes })) };
    // Parsed from a string, which is quicker than from a literal.
    fs.writeFileSync(path.join(out, `${index}.js`), `window.tailwindPrecompiled = JSON.parse(${JSON.stringify(JSON.stringify(made))});`);
  }
}

main();
