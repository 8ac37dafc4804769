export default { content: ["./index.html", "./src/**/*.jsx"], theme: { extend: { colors: { silver: "#C0C0C0", ink: "#483D8B" } } } }
