// What the fast engine needs for style sheets, as one file.
module.exports = {
  ...require("./tailwind.cjs"),
  ...require("./tailwind-play.cjs"),
  glob: (patterns) => require("fast-glob").sync(patterns),
  inlineImports: (options) => require("postcss-import")(options),
};
