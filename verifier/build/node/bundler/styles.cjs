// Style sheets for the fast engine, treated as Vite's PostCSS step treats them.
const path = require("node:path");
const { loadCached } = require("../cached-script.cjs");
const { load } = require("../toolchain.cjs");
const { evaluate, findConfig, readPostcssConfig } = require("./config.cjs");
const { contentOf } = require("./content.cjs");
const { Broken, isFile, isOwn, projectRequire, root } = require("./project.cjs");

const USES_TAILWIND = /@(tailwind|apply|layer|screen|config|theme|variant|reference|import)\b|\b(theme|screen)\(/;
const REMOTE = /^(url\()?\s*["']?(https?:)?\/\//;
const URL_TOKEN = /\burl\(\s*(?:"([^"]*)"|'([^']*)'|([^"'()\s]*))\s*\)/g;

function once(make) {
  let made;
  return () => (made ??= make());
}

const tools = once(() => loadCached("styles").exports);

const tailwind3 = once(async () => {
  const file = findConfig("tailwind.config");
  const provide = (name) => tools().modules[name]?.() ?? (name.startsWith(".") ? null : projectRequire(name));
  const config = file ? await evaluate(file, provide) : {};
  const sources = Array.isArray(config.content) ? config.content : config.content?.files;
  if (!sources || config.presets || config.purge) throw new Error("the form of the Tailwind config");
  const files = tools().glob(sources.filter((source) => typeof source === "string"));
  const content = [
    ...contentOf(files),
    ...sources.filter((source) => source.raw).map(({ raw, extension }) => ({ content: raw, extension })),
  ];
  return { config, content };
});

async function compileTailwind4(css, file) {
  const options = { base: path.dirname(file), shouldRewriteUrls: true, onDependency() {} };
  const compiler = await load("@tailwindcss/node").compile(css, options);
  const automatic = compiler.root === "none" ? [] : [{ negated: false, ...(compiler.root ?? { base: root, pattern: "**/*" }) }];
  return compiler.build(new (load("@tailwindcss/oxide").Scanner)({ sources: [...automatic, ...compiler.sources] }).scan());
}

// The project's files are served where they lie, so an address only has to be made absolute.
function absoluteUrls(value, file, paths) {
  return value.replace(URL_TOKEN, (token, ...found) => {
    const address = found[0] ?? found[1] ?? found[2];
    if (!address || /^([a-z]+:|[/#])/i.test(address)) return token;
    const [first, ...rest] = address.split("/");
    const target = paths[first] ? path.join(paths[first][0], ...rest) : path.resolve(file, "..", address);
    if (!isOwn(file) || (/^[@~\w]/.test(address) && !isFile(target.split(/[?#]/)[0]))) throw new Error(`url(${address})`);
    return `url(${JSON.stringify(`/${path.relative(root, target)}`)})`;
  });
}

function finishing(file, paths) {
  return {
    postcssPlugin: "finish",
    Once(sheet) {
      sheet.walkDecls((declaration) => {
        if (!declaration.value.includes("url(")) return;
        declaration.value = absoluteUrls(declaration.value, declaration.source?.input.file ?? file, paths);
      });
      // Vite lifts a remote import to the top, the only place where a browser heeds it.
      const imports = sheet.nodes.filter((node) => node.name === "import");
      if (!imports.every((node) => REMOTE.test(node.params))) throw new Error("an @import below other rules");
      sheet.prepend(imports);
    },
  };
}

// Returns a function from a sheet's text and path to its finished text.
async function styleCompiler(vite, task) {
  const plugins = await readPostcssConfig();
  const isVersion3 = plugins?.includes("tailwindcss");
  const isVersion4 = plugins?.includes("@tailwindcss/postcss") || vite.plugins.includes("tailwind 4");
  if ((isVersion3 || isVersion4) && task.shared.includes("tailwindcss")) throw new Error("the shared copy of Tailwind");
  if (isVersion3 && task.variants.includes("tailwindcss")) throw new Error("Tailwind 4 with the plugin of Tailwind 3");
  if (isVersion4 && !task.variants.includes("tailwindcss")) throw new Error("Tailwind 3 with the plugin of Tailwind 4");

  return async function compile(source, file) {
    if (!plugins && !isVersion4 && !/@import|url\(/.test(source) && !file.endsWith(".module.css")) return source;
    if (/@config\b/.test(source) && isVersion3) throw new Error("@config in a style sheet");
    const css = isVersion4 && USES_TAILWIND.test(source) ? await compileTailwind4(source, file) : source;
    const steps = [];
    if (/@import\b(?!\s*(url\()?\s*["']?http)/.test(css)) steps.push(tools().inlineImports({ root }));
    if (isVersion3 && USES_TAILWIND.test(css)) {
      const { config, content } = await tailwind3();
      steps.push(tools().tailwindPlugin(config, /@tailwind|@import/.test(css) ? content : []));
    }
    try {
      return (await tools().postcss([...steps, finishing(file, vite.paths)]).process(css, { from: file })).css;
    } catch (error) {
      throw error.name === "CssSyntaxError" && error.plugin !== "postcss-import" ? new Broken(error.message) : error;
    }
  };
}

module.exports = { once, styleCompiler };
