import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import App from './App.vue'
import Feed from './views/Feed.vue'
import Sighting from './views/Sighting.vue'
import Birders from './views/Birders.vue'
import Profile from './views/Profile.vue'
import './style.css'

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: Feed },
    { path: '/sighting/:id', component: Sighting },
    { path: '/birders', component: Birders },
    { path: '/me', component: Profile },
  ],
})

createApp(App).use(router).mount('#app')
