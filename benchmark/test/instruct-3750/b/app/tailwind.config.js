export default {
  content: ['./index.html', './src/*.jsx'],
  theme: { extend: { colors: { opal: '#a8c3bc', brand: '#4b0082' } } },
};
