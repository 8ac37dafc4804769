import ReactDOM from "react-dom/client";
import { CssBaseline, ThemeProvider, createTheme } from "@mui/material";
import Manager from "./Manager";

const theme = createTheme({
  palette: {
    primary: { main: "#d2691e", contrastText: "#fff" },
    background: { default: "#fffff0", paper: "#fffff0" },
    divider: "#d2691e",
  },
});

ReactDOM.createRoot(document.getElementById("root")).render(
  <ThemeProvider theme={theme}>
    <CssBaseline />
    <Manager />
  </ThemeProvider>
);
