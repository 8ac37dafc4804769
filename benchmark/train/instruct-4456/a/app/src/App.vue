<template>
  <nav class="top">
    <strong>Keel UI</strong>
    <a v-for="link in links" :key="link.label" href="#" :class="{ current: link.label === active }" @click.prevent="page = link.to">{{ link.label }}</a>
  </nav>
  <main style="width: 1100px; margin: 24px auto">
    <h1>{{ active }}</h1>
    <template v-if="page === 'home'">
      <p>One design system for every screen. Pick a component family.</p>
      <div class="tiles">
        <el-card v-for="tile in tiles" :key="tile.to" class="tile" shadow="hover" @click="page = tile.to">
          <h3>{{ tile.name }}</h3>
          <p>{{ tile.hint }}</p>
        </el-card>
      </div>
    </template>
    <component :is="pages[page]" v-else />
  </main>
</template>

<script setup>
import { ref } from 'vue';
import ButtonsPage from './pages/ButtonsPage.vue';
import FormsPage from './pages/FormsPage.vue';
import MenusPage from './pages/MenusPage.vue';
import OverlaysPage from './pages/OverlaysPage.vue';
import TablesPage from './pages/TablesPage.vue';

const pages = { buttons: ButtonsPage, forms: FormsPage, menus: MenusPage, overlays: OverlaysPage, tables: TablesPage };
const page = ref('home');
const active = ref('Home');

const links = [
  { label: 'Home', to: 'home' },
  { label: 'Buttons', to: 'buttons' },
  { label: 'Forms', to: 'forms' },
  { label: 'Menus', to: 'menus' },
  { label: 'Dialogs', to: 'dialogs' },
  { label: 'Tables', to: 'table' },
];
const tiles = [
  { name: 'Buttons', hint: 'Variants and sizes', to: 'buttons' },
  { name: 'Forms', hint: 'Fields and submit', to: 'forms' },
  { name: 'Menus', hint: 'Bars and side lists', to: 'menus' },
  { name: 'Dialogs', hint: 'Modals and switches', to: 'overlays' },
  { name: 'Tables', hint: 'Rows and actions', to: 'tables' },
];
</script>
