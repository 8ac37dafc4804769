import ReactDOM from "react-dom/client";
import { Panel } from "./Panel";
import "./tailwind.css";

ReactDOM.createRoot(document.getElementById("root")!).render(<Panel />);
