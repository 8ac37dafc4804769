import { createRoot } from "react-dom/client"
import { CssBaseline, ThemeProvider, createTheme } from "@mui/material"
import RoundsPrep from "./RoundsPrep"

const olive = createTheme({
  palette: { primary: { main: "#808000", dark: "#5c5c00", contrastText: "#fff" }, background: { default: "#FFFACD", paper: "#fffef0" } },
  shape: { borderRadius: 14 },
  typography: { h5: { fontFamily: "Georgia, serif", fontWeight: 700 }, button: { textTransform: "none", fontWeight: 600 } },
})

createRoot(document.getElementById("root")).render(<ThemeProvider theme={olive}><CssBaseline /><RoundsPrep /></ThemeProvider>)
