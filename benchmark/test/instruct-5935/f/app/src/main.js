import { createApp } from "vue";
import ElementPlus from "element-plus";
import ja from "element-plus/es/locale/lang/ja";
import "element-plus/dist/index.css";
import "./base.css";
import Plant from "./Plant.vue";

createApp(Plant).use(ElementPlus, { locale: ja }).mount("#app");
