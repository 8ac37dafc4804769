// Vue's single-file components for the fast engine.
const fs = require("node:fs");
const path = require("node:path");
const { loadCached } = require("../cached-script.cjs");
const { Broken, read, root } = require("./project.cjs");
const { once } = require("./styles.cjs");

const compiler = once(() => loadCached("vue").exports);

function parse(filename) {
  const { descriptor, errors } = compiler().parse(read(filename), { filename, sourceMap: false });
  if (errors.length) throw new Broken(`${filename}:${errors[0].loc?.start.line ?? 1}: ${errors[0].message}`);
  const { template, script, scriptSetup, styles, customBlocks } = descriptor;
  const isPlain = (block) => !block || !(block.src || block.module || ![undefined, "js", "ts", "css"].includes(block.lang));
  if (customBlocks.length || ![template, script, scriptSetup, ...styles].every(isPlain)) {
    throw new Error(`a kind of block in ${filename}`);
  }
  return descriptor;
}

function componentCode(descriptor, id) {
  const { filename, template, script, scriptSetup, styles, slotted } = descriptor;
  const scoped = styles.some((style) => style.scoped);
  const common = { id, isProd: true, sourceMap: false };
  const files = { fileExists: fs.existsSync, readFile: read };
  const compiled =
    (script || scriptSetup) &&
    compiler().compileScript(descriptor, { ...common, fs: files, inlineTemplate: true, genDefaultAs: "__component" });
  const lines = [compiled ? compiled.content : "const __component = {};"];
  if (template && !scriptSetup) {
    const compilerOptions = { bindingMetadata: compiled?.bindings, expressionPlugins: script?.lang === "ts" ? ["typescript"] : [] };
    const made = compiler().compileTemplate({ ...common, filename, source: template.content, scoped, slotted, compilerOptions });
    if (made.errors.length) throw new Error(String(made.errors[0]));
    lines.push(made.code.replace("export function render", "function __render"), "__component.render = __render;");
  }
  if (scoped) lines.push(`__component.__scopeId = "${id}";`);
  lines.push(...styles.map((_, index) => `import "vue-style:${id}/${index}";`), "export default __component;");
  return lines.join("\n");
}

function vuePlugin(compileStyle) {
  const descriptors = new Map();
  return {
    name: "vue",
    setup(build) {
      build.onLoad({ filter: /\.vue$/ }, ({ path: filename }) => {
        const name = path.relative(root, filename);
        const id = `data-v-${require("node:crypto").createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
        const descriptor = parse(filename);
        descriptors.set(id, descriptor);
        const loader = (descriptor.scriptSetup ?? descriptor.script)?.lang ?? "js";
        return { contents: componentCode(descriptor, id), loader };
      });
      build.onResolve({ filter: /^vue-style:/ }, ({ path: name }) => ({ path: name.slice(10), namespace: "vue-style" }));
      build.onLoad({ filter: /./, namespace: "vue-style" }, async ({ path: name }) => {
        const [id, index] = name.split("/");
        const { filename, styles } = descriptors.get(id);
        const source = await compileStyle(styles[index].content, filename);
        const made = compiler().compileStyle({ source, filename, id, scoped: styles[index].scoped, isProd: true });
        if (made.errors.length) throw new Error(String(made.errors[0]));
        return { contents: made.code, loader: "css" };
      });
    },
  };
}

module.exports = { vuePlugin };
