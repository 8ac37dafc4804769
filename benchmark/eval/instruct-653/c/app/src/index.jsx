import ReactDOM from 'react-dom/client'
import { createTheme, CssBaseline, ThemeProvider } from '@mui/material'
import WorkOrders from './WorkOrders'

const theme = createTheme({
  palette: { primary: { main: '#008000' }, background: { default: '#00fa9a', paper: '#dcffe9' } },
  typography: { button: { textTransform: 'none' } }
})

ReactDOM.createRoot(document.getElementById('root')).render(
  <ThemeProvider theme={theme}>
    <CssBaseline />
    <WorkOrders />
  </ThemeProvider>
)
