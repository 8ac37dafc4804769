export default {
  content: ['./index.html', './src/**/*.tsx'],
  theme: { extend: { colors: { almond: '#EFDECD', sienna: '#A0522D' } } },
};
