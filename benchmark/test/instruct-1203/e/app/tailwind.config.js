export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { silver: '#c0c0c0', dusk: '#483d8b' } } },
  plugins: [],
};
