/** @type {import('tailwindcss').Config} */
export default {
  content: ["./index.html", "./src/**/*.{ts,tsx}"],
  theme: { extend: { colors: { alabaster: "#EDEAE0", burrow: "#008B8B" } } },
};
