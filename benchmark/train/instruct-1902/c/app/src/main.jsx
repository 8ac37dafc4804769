import { createRoot } from 'react-dom/client';
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material';
import App from './App';

const theme = createTheme({
  palette: { primary: { main: '#A0522D' }, background: { default: '#FAEBD7', paper: '#FAEBD7' }, text: { primary: '#4a2412' }, divider: '#A0522D' },
  shape: { borderRadius: 8 },
  typography: { button: { textTransform: 'none' } },
  components: { MuiCard: { defaultProps: { variant: 'outlined' } }, MuiTextField: { defaultProps: { size: 'small' } } },
});

createRoot(document.getElementById('root')).render(<ThemeProvider theme={theme}><CssBaseline /><App /></ThemeProvider>);
