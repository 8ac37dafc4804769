import { createApp } from 'vue'
import App from './App.vue'
import './estilo.css'

createApp(App).mount('#app')
