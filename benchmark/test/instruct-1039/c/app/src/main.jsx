import ReactDOM from "react-dom/client"
import Museum from "./Museum"
import "./globals.css"

ReactDOM.createRoot(document.getElementById("root")).render(<Museum />)
