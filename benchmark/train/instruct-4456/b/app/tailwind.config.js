export default {
  content: ["./index.html", "./src/**/*.{js,jsx}"],
  theme: { extend: { colors: { background: "#89CFF0", primary: "#000080", muted: "#e3f3fc" } } },
}
