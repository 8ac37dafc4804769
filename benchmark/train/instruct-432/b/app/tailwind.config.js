export default {
  content: ["./index.html", "./src/**/*.jsx"],
  theme: { extend: { colors: { turquesa: "#40E0D0", cadete: "#5F9EA0", fondo: "#12393b" } } },
};
