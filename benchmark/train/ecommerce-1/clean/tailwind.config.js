export default {
  content: ['./index.html', './src/**/*.jsx'],
  theme: { extend: { colors: { linen: '#faf0e6', leaf: '#556b2f' } } },
};
