export default {
  content: ["./index.html", "./src/**/*.{js,jsx}"],
  theme: { extend: { colors: { background: "#efdecd", primary: "#a0522d", card: "#fbf4ec", foreground: "#3b2114" } } },
}
