import { createApp } from 'vue'
import App from './App.vue'
import './tokens.css'

createApp(App).mount('#app')
