export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { salmon: '#FA8072', crimson: '#DC143C' } } },
}
