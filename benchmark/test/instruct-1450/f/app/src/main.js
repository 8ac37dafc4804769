import { createApp } from "vue";
import Cove from "./Cove.vue";
import "./cove.css";

createApp(Cove).mount("#cove");
