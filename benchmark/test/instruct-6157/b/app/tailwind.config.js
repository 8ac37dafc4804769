export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { olive: "#808000", chiffon: "#fffacd" } } },
};
