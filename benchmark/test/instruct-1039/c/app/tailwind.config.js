export default {
  content: ["./index.html", "./src/**/*.{js,jsx}"],
  theme: { extend: { colors: { alabaster: "#edeae0", darkcyan: "#008b8b" } } },
}
