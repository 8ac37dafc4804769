export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { background: '#00FA9A', card: '#008000', accent: '#005a00' } } },
};
