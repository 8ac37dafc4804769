export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { powder: "#B0E0E6", medium: "#0000CD" } } },
};
