export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { sunlight: '#FFF8D0', gold: '#FFD700', bark: '#4A3700' } } },
}
