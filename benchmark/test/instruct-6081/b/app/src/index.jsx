import ReactDOM from "react-dom/client";
import { ConfigProvider, theme } from "antd";
import Studio from "./Studio";

const token = { colorPrimary: "#178f89", colorBgContainer: "#2f4f4f", colorBgElevated: "#2f4f4f", colorBorder: "#7fa3a3", colorBorderSecondary: "#476b6b" };

ReactDOM.createRoot(document.getElementById("root")).render(
  <ConfigProvider theme={{ algorithm: theme.darkAlgorithm, token }}>
    <Studio />
  </ConfigProvider>
);
