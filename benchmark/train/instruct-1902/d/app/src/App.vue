<script setup>
import { ref } from 'vue'
import { celeiro } from './celeiro'
import Prateleiras from './components/Prateleiras.vue'
import Balanco from './components/Balanco.vue'
import Nascentes from './components/Nascentes.vue'

const telas = { 'Prateleiras de dados': Prateleiras, 'Balanço da safra': Balanco, 'Nascentes de dados': Nascentes }
const tela = ref('Prateleiras de dados')
const login = ref('')
const senha = ref('')
const erro = ref('')

function entrar() {
  if (login.value.trim() === 'admin' && senha.value === 'safra2026') {
    celeiro.usuario = 'Iolanda Prates'
    erro.value = senha.value = ''
  } else {
    erro.value = 'A porteira não abriu: usuário ou senha incorretos.'
  }
}
</script>

<template>
  <div v-if="!celeiro.usuario" class="porteira">
    <h1>Celeiro</h1>
    <p>Seus dados, bem guardados.</p>
    <form @submit.prevent="entrar">
      <label>Usuário <input v-model="login" /></label>
      <label>Senha <input v-model="senha" type="password" /></label>
      <button>Abrir a porteira</button>
    </form>
    <p v-if="erro" class="erro">{{ erro }}</p>
    <p>Acesso de demonstração: admin / safra2026</p>
  </div>
  <div v-else class="painel">
    <aside>
      <h1>Celeiro</h1>
      <p>Olá, {{ celeiro.usuario }}</p>
      <button v-for="(_, nome) in telas" :key="nome" :class="{ ativo: tela === nome }" @click="tela = nome">{{ nome }}</button>
      <button @click="celeiro.usuario = null">Fechar a porteira (sair)</button>
    </aside>
    <main><component :is="telas[tela]" /></main>
  </div>
</template>
