import { createApp } from 'vue';
import { createRouter, createWebHashHistory } from 'vue-router';
import App from './App.vue';
import Feed from './views/Feed.vue';
import Join from './views/Join.vue';
import Profile from './views/Profile.vue';
import Sighting from './views/Sighting.vue';
import './style.css';

const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: Feed },
    { path: '/join', component: Join },
    { path: '/member/:id', component: Profile, props: true },
    { path: '/sighting/:id', component: Sighting, props: true },
  ],
});

createApp(App).use(router).mount('#app');
