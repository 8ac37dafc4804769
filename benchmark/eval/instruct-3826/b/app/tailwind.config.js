export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { dust: '#f2efe9', forest: { DEFAULT: '#228b22', dark: '#176117' } } } },
  plugins: [],
};
