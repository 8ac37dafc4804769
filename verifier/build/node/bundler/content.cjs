// The text in which Tailwind 3 looks for classes. Starter templates hold dozens of components that nothing imports,
// and their classes would be most of the work. They can reach a page only by being put together at run time.
const path = require("node:path");
const { listFiles, read, root } = require("./project.cjs");

const MODULE = /\.([jt]sx?|mjs|vue)$/;
const PATH_END = /\/([^/"'`\s]+)["'`]/g;
// The fixed part of `bg-${colour}`, "bg-" + colour or `${colour}-500`.
const FRAGMENT = /(?<![\w-])[\w-]+-(?=\$\{|["'`])|(?<=\}|\+ ?["'])-[\w-]+/g;

const stemOf = (name) => path.basename(name).replace(MODULE, "");

// Goes by file names alone, so it may find too many but not too few.
function mentionedModules() {
  const files = listFiles(root).filter((file) => MODULE.test(file) || file.endsWith(".html"));
  const unseen = new Map();
  for (const file of files) unseen.set(stemOf(file), [...(unseen.get(stemOf(file)) ?? []), file]);
  const reached = new Map();
  const waiting = ["index", "vite.config", ...files.filter((file) => file.endsWith(".html")).map(stemOf)];
  for (const stem of waiting) {
    for (const file of unseen.get(stem) ?? []) {
      const text = read(file);
      reached.set(file, text);
      for (const [, end] of text.matchAll(PATH_END)) waiting.push(stemOf(end));
      for (const [, name] of text.matchAll(/\bsrc=["']?([^"'\s>]+)/g)) waiting.push(stemOf(name));
    }
    unseen.delete(stem);
  }
  return reached;
}

function contentOf(files) {
  const reached = mentionedModules();
  const fragments = [...new Set([...reached.values()].flatMap((text) => text.match(FRAGMENT) ?? []))];
  return files.map((name) => {
    const file = path.resolve(name);
    const extension = path.extname(name).slice(1);
    if (reached.has(file) || !MODULE.test(file) || /\/(node_modules|public)\//.test(file)) return { content: read(file), extension };
    const words = fragments.length ? [...new Set(read(file).split(/\s+/))] : [];
    return { content: words.filter((word) => fragments.some((fragment) => word.includes(fragment))).join("\n"), extension };
  });
}

module.exports = { contentOf };
