export default {
  content: ["./index.html", "./src/**/*.{ts,tsx}"],
  theme: { extend: { colors: { peche: "#FFEFE2", corail: "#FF7F50" } } },
};
