export default { content: ['./index.html', './src/**/*.tsx'], theme: { extend: { colors: { spring: '#00FA9A', scrub: '#008000' } } } };
