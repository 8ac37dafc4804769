import { createRoot } from 'react-dom/client';
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material';
import Studio from './Studio';

const theme = createTheme({
  palette: { primary: { main: '#d2b48c', contrastText: '#3b2a14' }, secondary: { main: '#70502a' }, background: { default: '#ffdead', paper: '#fff8ec' }, text: { primary: '#3b2a14' } },
  shape: { borderRadius: 14 },
  typography: { fontFamily: 'Inter, Helvetica, sans-serif', button: { textTransform: 'none', fontWeight: 600 }, h3: { fontWeight: 800 }, h5: { fontWeight: 700 } },
  components: { MuiTableCell: { styleOverrides: { head: { background: 'tan', fontWeight: 700 } } } },
});

createRoot(document.getElementById('root')).render(<ThemeProvider theme={theme}><CssBaseline /><Studio /></ThemeProvider>);
