import { createApp } from "vue";
import Element from "element-plus";
import "element-plus/dist/index.css";
import Pos from "./Pos.vue";

const app = createApp(Pos);
app.use(Element);
app.mount("#app");
