export default {
  content: ["./index.html", "./src/**/*.{js,jsx}"],
  theme: { extend: { colors: { background: "#F8F4E6", primary: "#A0522D" } } },
}
