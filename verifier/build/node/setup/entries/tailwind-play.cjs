// Tailwind's Play CDN is not published on npm. This does its work: CSS for the classes that a page uses.
const { modules, postcss, tailwindPlugin } = require("./tailwind.cjs");

const DIRECTIVES = "@tailwind base;@tailwind components;@tailwind utilities;";
let session = {};

// `roots` are the first words of all utilities, such as "bg".
async function compilePlay({ config, plugins, source, classes }) {
  const key = JSON.stringify([config, plugins, source]);
  if (session.key !== key) session = { key };
  const official = plugins.map((name) => modules[`@tailwindcss/${name}`]?.()).filter(Boolean);
  const whole = { ...config, content: [], plugins: [...official, ...(config.plugins ?? [])] };
  const plugin = tailwindPlugin(whole, [{ content: classes.join("\n"), extension: "html" }], session);
  const { css } = await postcss([plugin]).process(DIRECTIVES + source, { from: undefined, map: false });
  const roots = new Set([...session.context.candidateRuleMap.keys()].map((name) => `${name}`.split("-")[0]));
  return { css, roots: [...roots] };
}

module.exports = { compilePlay };
