export default {
  content: ["./index.html", "./src/**/*.{ts,tsx}"],
  theme: { extend: { colors: { primary: "hsl(var(--primary) / <alpha-value>)", background: "hsl(var(--background))" } } },
};
