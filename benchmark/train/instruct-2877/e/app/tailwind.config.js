export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { background: "#ff00ff", primary: "#9400d3" } } },
  plugins: [],
}
