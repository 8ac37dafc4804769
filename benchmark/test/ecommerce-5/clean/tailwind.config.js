export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { background: '#f8f8ff', primary: '#191970' } } },
};
