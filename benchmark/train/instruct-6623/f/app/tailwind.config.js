export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { almond: "#efdecd", sienna: { DEFAULT: "#a0522d", dark: "#5e2e17" } } } },
};
