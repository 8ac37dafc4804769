import { createApp } from 'vue'
import { createPinia } from 'pinia'
import 'bootstrap/dist/css/bootstrap.min.css'
import 'bootstrap-icons/font/bootstrap-icons.css'
import App from './App.vue'
import { useWorkshop } from './store'

const app = createApp(App).use(createPinia())
useWorkshop().$subscribe((_, state) => localStorage.setItem('wickworks', JSON.stringify(state)))
app.mount('#app')
