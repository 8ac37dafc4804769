import { createApp } from "vue";
import Club from "./Club.vue";
import "./club.css";

createApp(Club).mount("#club");
