export default {
  content: ['./index.html', './src/**/*.tsx'],
  theme: { extend: { colors: { glacier: '#d3e9f3', royal: '#4169e1' } } },
}
