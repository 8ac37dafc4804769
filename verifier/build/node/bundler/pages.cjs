// Turns each HTML page into one entry module, as Vite does, and points the page at the result.
const path = require("node:path");
const { isFile, read, root } = require("./project.cjs");

const PARTS = /<!--[^]*?-->|<(script|style)\b([^>]*)>([^]*?)<\/\1\s*>|<link\b([^>]*)>/gi;

function attribute(attributes, name) {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "i").exec(attributes);
  return match?.slice(1).find((value) => value !== undefined);
}

// The project's file that an address names, or null if it is remote or in public/.
function ownFile(address, page) {
  if (!address || /^([a-z]+:|\/\/)/i.test(address)) return null;
  if (address.startsWith("/") && isFile(path.join(root, "public", address))) return null;
  return address.startsWith("/") ? path.join(root, decodeURI(address)) : path.resolve(page, "..", decodeURI(address));
}

function splitPage(page, index, inlineScripts) {
  const imports = [];
  const source = read(page);
  if (/%(VITE_\w+|MODE|BASE_URL)%/.test(source)) throw new Error("a variable in a page");
  const html = source.replace(PARTS, (whole, tag, attributes, text, link) => {
    if (tag?.toLowerCase() === "style" && /@(apply|tailwind)|theme\(|@import(?!.{0,8}http)/.test(text)) {
      throw new Error("an inline style sheet that needs compiling");
    }
    if (link && attribute(link, "rel") === "stylesheet" && !attribute(link, "media")) {
      const file = ownFile(attribute(link, "href"), page);
      if (!file || !isFile(file)) return whole;
      imports.push(file);
      return "";
    }
    if (tag?.toLowerCase() !== "script" || attribute(attributes, "type") !== "module") return whole;
    const address = attribute(attributes, "src");
    const file = address ? ownFile(address, page) : `inline:${page}:${imports.length}`;
    if (!file) return whole;
    if (!address) inlineScripts.set(file, { contents: text, resolveDir: path.dirname(page) });
    imports.push(file);
    return "";
  });
  const entry = `inline:${page}`;
  inlineScripts.set(entry, { contents: imports.map((file) => `import ${JSON.stringify(file)};`).join("\n"), resolveDir: root });
  return { name: path.relative(root, page), html, entry: { in: entry, out: `page-${index}` } };
}

function finishPage({ html, entry }, hasStyles) {
  const script = `<script type="module" src="/assets/${entry.out}.js"></script>`;
  const tags = script + (hasStyles ? `<link rel="stylesheet" href="/assets/${entry.out}.css">` : "");
  const at = html.search(/<\/head>|<body\b|$/i);
  return html.slice(0, at) + tags + html.slice(at);
}

function inlinePlugin(inlineScripts) {
  return {
    name: "inline",
    setup(build) {
      build.onResolve({ filter: /^inline:/ }, ({ path: name }) => ({ path: name.slice(7), namespace: "inline" }));
      build.onLoad({ filter: /./, namespace: "inline" }, ({ path: name }) => inlineScripts.get(`inline:${name}`));
    },
  };
}

module.exports = { finishPage, inlinePlugin, splitPage };
