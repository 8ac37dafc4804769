import { createRoot } from 'react-dom/client';
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material';
import TradeBack from './TradeBack';

const theme = createTheme({
  palette: { primary: { main: '#4b0082' }, background: { default: '#a8c3bc', paper: '#f4f8f7' } },
  shape: { borderRadius: 10 },
  typography: { button: { textTransform: 'none' } },
});

createRoot(document.getElementById('root')).render(
  <ThemeProvider theme={theme}>
    <CssBaseline />
    <TradeBack />
  </ThemeProvider>,
);
