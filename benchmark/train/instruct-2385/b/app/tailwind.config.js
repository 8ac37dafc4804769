export default { content: ['./index.html', './src/**/*.tsx'], theme: { extend: { colors: { mint: '#dcfbe8', sea: '#8fbc8f' } } } };
