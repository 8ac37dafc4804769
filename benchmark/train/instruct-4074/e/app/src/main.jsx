import ReactDOM from 'react-dom/client';
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material';
import App from './App';

const theme = createTheme({
  palette: { primary: { main: '#bc8f8f', contrastText: '#261414' }, background: { default: '#f5f5f5' } },
  typography: { button: { textTransform: 'none' } },
});

ReactDOM.createRoot(document.getElementById('root')).render(<ThemeProvider theme={theme}><CssBaseline /><App /></ThemeProvider>);
