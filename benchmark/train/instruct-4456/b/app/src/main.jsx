import { createRoot } from "react-dom/client"
import App from "./App"
import "./globals.css"

createRoot(document.getElementById("root")).render(<App />)
