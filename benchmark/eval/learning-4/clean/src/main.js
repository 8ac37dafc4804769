import { createApp } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import App from './App.vue'
import Catalog from './views/Catalog.vue'
import Course from './views/Course.vue'
import Quiz from './views/Quiz.vue'
import MyLearning from './views/MyLearning.vue'
import './style.css'

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: Catalog },
    { path: '/course/:id', component: Course },
    { path: '/course/:id/quiz', component: Quiz },
    { path: '/learning', component: MyLearning },
    { path: '/:rest(.*)', redirect: '/' },
  ],
})

createApp(App).use(router).mount('#app')
