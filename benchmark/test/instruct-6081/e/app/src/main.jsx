import { createRoot } from "react-dom/client";
import Studio from "./Studio.jsx";
import "./studio.css";

createRoot(document.querySelector("#root")).render(<Studio />);
