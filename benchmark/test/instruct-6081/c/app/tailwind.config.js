/** @type {import('tailwindcss').Config} */
export default {
  content: ['./index.html', './src/**/*.{js,jsx}'],
  theme: { extend: { colors: { sea: '#20B2AA', deep: '#2F4F4F' } } },
  plugins: [],
};
