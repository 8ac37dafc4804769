export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { snow: '#fffafa', steel: '#4682b4' } } },
};
