export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { background: '#fa8072', primary: '#dc143c', card: '#fff4f2' } } },
}
