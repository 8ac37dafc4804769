export default {
  content: ['./index.html', './src/**/*.{js,jsx}'],
  theme: { extend: { colors: { geist: '#F8F8FF', kadett: { DEFAULT: '#5F9EA0', tief: '#3C6E70' } } } }
}
