export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { turquoise: '#40e0d0', cadet: '#5f9ea0' } } },
};
