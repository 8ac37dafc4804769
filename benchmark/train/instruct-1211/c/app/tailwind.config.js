export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { peach: '#fff0e5', coral: '#ff7f50' } } },
}
