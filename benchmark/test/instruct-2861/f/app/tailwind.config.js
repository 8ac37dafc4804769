export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { chiffon: "#fffacd", olive: "#808000" } } },
}
