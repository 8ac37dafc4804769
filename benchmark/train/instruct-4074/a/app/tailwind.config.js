export default { content: ['./index.html', './src/**/*.tsx'], theme: { extend: { colors: { rosy: '#bc8f8f', smoke: '#f5f5f5' } } } }
