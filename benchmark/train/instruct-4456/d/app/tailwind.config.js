export default {
  content: ['index.html', 'src/*.tsx'],
  theme: { extend: { colors: { baby: '#89cff0', navy: '#000080', mist: '#e4f4fc' } } }
}
