import { createApp } from "vue";
import Works from "./Works.vue";
import { tick } from "./plant";

setInterval(tick, 3000);
createApp(Works).mount("#works");
