// Tailwind 3 with no config loader or file watcher, so that it loads quickly and also runs in a page.
const postcss = require("postcss");

const modules = {
  "@tailwindcss/aspect-ratio": () => require("@tailwindcss/aspect-ratio"),
  "@tailwindcss/container-queries": () => require("@tailwindcss/container-queries"),
  "@tailwindcss/forms": () => require("@tailwindcss/forms"),
  "@tailwindcss/typography": () => require("@tailwindcss/typography"),
  "tailwindcss-animate": () => require("tailwindcss-animate"),
  "tailwindcss/colors": () => require("tailwindcss/colors"),
  "tailwindcss/defaultTheme": () => require("tailwindcss/defaultTheme"),
  "tailwindcss/plugin": () => require("tailwindcss/plugin"),
};

// `content` is a list of {content, extension}. Calls with one `session` share their work, and add to it.
function tailwindPlugin(config, content, session = {}) {
  const processFeatures = require("tailwindcss/lib/processTailwindFeatures").default;
  const resolveConfig = require("tailwindcss/resolveConfig");
  const withContext = (tools) => () => {
    session.context ??= tools.createContext(resolveConfig(config), []);
    session.context.changedContent.push(...content);
    return session.context;
  };
  return { postcssPlugin: "tailwindcss", Once: (root, { result }) => processFeatures(withContext)(root, result) };
}

module.exports = { modules, postcss, tailwindPlugin };
