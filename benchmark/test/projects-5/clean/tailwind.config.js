export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { background: '#f5f5dc', primary: '#556b2f' } } },
};
