export default {
  content: ["index.html", "src/**/*.tsx"],
  theme: { extend: { colors: { shell: "seashell", indian: "indianred" } } },
}
