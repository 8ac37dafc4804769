export default {
  content: ['./index.html', './src/**/*.{js,jsx}'],
  theme: { extend: { colors: { dust: '#F2F0EA', forest: '#228B22' } } },
};
