export default { content: ['./index.html', './src/**/*.{js,jsx}'] };
