import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import App from './App.vue'
import Catalogue from './Catalogue.vue'
import Course from './Course.vue'
import Logbook from './Logbook.vue'
import './style.css'

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: Catalogue },
    { path: '/course/:id', component: Course, props: true },
    { path: '/logbook', component: Logbook },
  ],
})

createApp(App).use(router).mount('#app')
