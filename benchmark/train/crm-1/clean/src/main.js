import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import App from './App.vue'
import Clients from './views/Clients.vue'
import Client from './views/Client.vue'
import FollowUps from './views/FollowUps.vue'
import './style.css'

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: Clients },
    { path: '/clients/:id', component: Client },
    { path: '/follow-ups', component: FollowUps },
  ],
})

createApp(App).use(router).mount('#app')
