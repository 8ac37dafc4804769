import { createApp } from "vue";
import Town from "./Town.vue";
import "./town.css";
createApp(Town).mount("#town");
