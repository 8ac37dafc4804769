import { createRoot } from 'react-dom/client'
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material'
import App from './App'

const theme = createTheme({
  palette: { primary: { main: '#0b5573' }, background: { default: '#eef5f8' } },
  shape: { borderRadius: 10 },
  typography: { fontFamily: 'system-ui, sans-serif', button: { textTransform: 'none' } },
})

createRoot(document.getElementById('root')).render(
  <ThemeProvider theme={theme}>
    <CssBaseline />
    <App />
  </ThemeProvider>,
)
