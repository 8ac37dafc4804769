import { createApp } from 'vue'
import Element from 'element-plus'
import 'element-plus/dist/index.css'
import Shell from './Shell.vue'

const app = createApp(Shell)
app.use(Element)
app.mount('#app')
