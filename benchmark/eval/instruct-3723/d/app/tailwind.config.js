export default {
  content: ["./index.html", "./src/**/*.tsx"],
  theme: { extend: { colors: { powder: "#B0E0E6", medium: "#0000CD" } } },
};
