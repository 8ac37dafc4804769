<template>
  <el-card v-if="!user" class="signin">
    <h2>LinkShelf</h2>
    <el-form label-position="top" @submit.prevent="login">
      <el-form-item label="User"><el-input v-model="creds.name" /></el-form-item>
      <el-form-item label="Password"><el-input v-model="creds.pass" type="password" /></el-form-item>
      <el-button type="primary" native-type="submit">Login</el-button>
    </el-form>
    <p>Demo: curator / shelf2026</p>
  </el-card>

  <el-container v-else>
    <el-aside width="210px" class="side">
      <h2>LinkShelf</h2>
      <el-menu :default-active="current" background-color="#dc143c" text-color="#fff" active-text-color="#ffe08a" @select="current = $event">
        <el-menu-item index="All">All <span class="num">{{ totals.All }}</span></el-menu-item>
        <el-menu-item v-for="c in categories" :key="c" :index="c">{{ c }} <span class="num">{{ totals[c] }}</span></el-menu-item>
      </el-menu>
      <p class="who">{{ user }} <el-button size="small" @click="user = ''">Logout</el-button></p>
    </el-aside>
    <el-main>
      <div class="bar">
        <h3>{{ current }}</h3>
        <el-input v-model="keyword" placeholder="Search" clearable :prefix-icon="Search" style="width: 260px" />
        <el-button type="primary" @click="open()">Add</el-button>
      </div>
      <el-table :data="shown" empty-text="No URLs">
        <el-table-column prop="title" label="Name" />
        <el-table-column label="URL" min-width="130">
          <template #default="{ row }"><el-link type="primary" :href="row.url" target="_blank">{{ row.url }}</el-link></template>
        </el-table-column>
        <el-table-column prop="category" label="Category" width="110" />
        <el-table-column prop="note" label="Note" />
        <el-table-column width="160">
          <template #default="{ row }">
            <el-button circle type="primary" :icon="Edit" title="Edit" @click="open(row)" />
            <el-button circle type="primary" :icon="Folder" title="Move" @click="move" />
            <el-button circle type="primary" :icon="Delete" title="Delete" @click="remove(row)" />
          </template>
        </el-table-column>
      </el-table>
    </el-main>

    <el-drawer v-model="drawer" :title="form.id ? 'Edit URL' : 'Add URL'" size="380px" destroy-on-close>
      <el-form ref="formRef" :model="form" :rules="rules" label-position="top">
        <el-form-item label="Name" prop="title"><el-input v-model="form.title" /></el-form-item>
        <el-form-item label="URL" prop="url"><el-input v-model.trim="form.url" placeholder="https://" /></el-form-item>
        <el-form-item label="Category">
          <el-select v-model="form.category">
            <el-option v-for="c in categories" :key="c" :label="c" :value="c" />
          </el-select>
        </el-form-item>
        <el-form-item label="Note"><el-input v-model="form.note" type="textarea" /></el-form-item>
        <el-button type="primary" @click="save">Save</el-button>
        <el-button @click="drawer = false">Cancel</el-button>
      </el-form>
    </el-drawer>
  </el-container>
</template>

<script setup>
import { computed, reactive, ref } from 'vue';
import { ElMessage } from 'element-plus';
import { Delete, Edit, Folder, Search } from '@element-plus/icons-vue';

const categories = ['News', 'Tools', 'Learning'];
const links = ref([
  { id: 1, title: 'Morning Ledger', url: 'https://ledger.example.com', category: 'News', note: 'Daily headlines' },
  { id: 2, title: 'Pixel Press', url: 'https://pixelpress.example.com', category: 'Tools', note: 'Image compressor' },
  { id: 3, title: 'Verb Garden', url: 'https://verbgarden.example.org', category: 'Learning', note: 'Spanish drills' },
  { id: 4, title: 'Harbor Post', url: 'https://harborpost.example.net', category: 'News', note: 'Shipping reports' },
  { id: 5, title: 'Regex Bench', url: 'https://regexbench.example.com', category: 'Tools', note: 'Pattern tester' },
  { id: 6, title: 'Proof School', url: 'https://proofschool.example.org', category: 'Learning', note: 'Maths courses' },
]);
const totals = { All: 6, News: 2, Tools: 2, Learning: 2 };

const user = ref('');
const creds = reactive({ name: '', pass: '' });
const current = ref('All');
const keyword = ref('');
const drawer = ref(false);
const form = ref({});
const formRef = ref();

const rules = {
  title: [{ required: true, whitespace: true, message: 'Name required' }],
  url: [
    { required: true, message: 'URL required' },
    { pattern: /^(https?:\/\/)?([a-z0-9-]+\.)+[a-z]{2,}(:\d+)?([/?#]\S*)?$/i, message: 'Invalid URL' },
  ],
};

const shown = computed(() => {
  const q = keyword.value.trim().toLowerCase();
  return links.value.filter((l) => [l.title, l.url, l.note, l.category].some((v) => v.toLowerCase().includes(q)));
});

function login() {
  if (!creds.name || !creds.pass) {
    ElMessage.error('Enter user and password');
    return;
  }
  user.value = creds.name;
}

function open(row) {
  form.value = row ? { ...row } : { title: '', url: '', category: categories[0], note: '' };
  drawer.value = true;
}

function save() {
  formRef.value.validate((ok) => {
    if (!ok) return;
    const url = /^https?:/i.test(form.value.url) ? form.value.url : 'https://' + form.value.url;
    if (form.value.id) {
      let link = links.value.find((l) => l.id === form.value.id);
      link = { ...link, ...form.value, url };
    } else {
      links.value.push({ ...form.value, url, id: links.value.length + 1 });
    }
    drawer.value = false;
    ElMessage.success('Saved');
  });
}

function move() {
  ElMessage.info('Coming soon');
}

function remove(row) {
  links.value = links.filter((l) => l.id !== row.id);
  ElMessage.success('Deleted');
}
</script>
