export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { antique: '#FAEBD7', sienna: '#A0522D' } } },
}
