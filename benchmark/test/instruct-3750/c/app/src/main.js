import { createApp } from 'vue'
import PriceCheck from './PriceCheck.vue'
import './look.css'

createApp(PriceCheck).mount('#app')
