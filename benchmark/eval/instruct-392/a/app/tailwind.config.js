export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: { extend: { colors: { sunlight: '#FFF6C9', gold: '#FFD700' } } },
}
