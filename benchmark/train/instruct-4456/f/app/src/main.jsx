import { createRoot } from "react-dom/client";
import { createTheme, CssBaseline, ThemeProvider } from "@mui/material";
import Deck from "./Deck";

const kueste = createTheme({
  palette: { primary: { main: "#000080" }, background: { default: "#89CFF0", paper: "#f5fbff" }, text: { primary: "#0b1240" } },
  shape: { borderRadius: 14 },
  typography: { fontFamily: "'Avenir Next', 'Segoe UI', sans-serif", h4: { fontWeight: 800 }, h6: { fontWeight: 700 }, button: { textTransform: "none", fontWeight: 600 } },
  components: { MuiCard: { styleOverrides: { root: { padding: 24, boxShadow: "0 10px 28px rgba(0,0,128,.16)" } } } },
});

createRoot(document.getElementById("root")).render(
  <ThemeProvider theme={kueste}><CssBaseline /><Deck /></ThemeProvider>
);
