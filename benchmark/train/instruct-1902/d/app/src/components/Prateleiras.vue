<script setup>
import { ref } from 'vue'
import { celeiro, categorias, reais } from '../celeiro'

const emBranco = () => ({ nome: '', categoria: 'Grãos', quantidade: '', preco: '' })
const ficha = ref(emBranco())
const erro = ref('')
const recado = ref('')

function limpar() {
  ficha.value = emBranco()
  erro.value = ''
}

function retocar(produto) {
  ficha.value = { ...produto }
  erro.value = recado.value = ''
}

function guardar() {
  const f = ficha.value
  recado.value = ''
  if (!f.nome || f.quantidade === '' || f.preco === '') {
    erro.value = 'Faltou semente: preencha produto, quantidade e preço.'
    return
  }
  if (f.id) {
    const produto = celeiro.produtos.find((p) => p.id === f.id)
    if (produto) Object.assign(produto, f)
  } else {
    celeiro.produtos.push({ id: celeiro.proximoId++, nome: f.nome, categoria: f.categoria, quantidade: f.qtd || 0, preco: f.valor || 0 })
  }
  recado.value = 'Guardado no celeiro!'
  limpar()
}

function descartar(id) {
  celeiro.produtos.splice(id, 1)
  recado.value = 'Registro descartado.'
}
</script>

<template>
  <h2>Prateleiras de dados</h2>
  <h3>{{ ficha.id ? 'Retocando o registro ' + ficha.id : 'Plante um novo registro' }}</h3>
  <form @submit.prevent="guardar">
    <label>Produto * <input v-model.trim="ficha.nome" name="nome" /></label>
    <label>Categoria <select v-model="ficha.categoria"><option v-for="c in categorias" :key="c">{{ c }}</option></select></label>
    <label>Quantidade * <input v-model="ficha.quantidade" name="quantidade" type="number" min="0" /></label>
    <label>Preço (R$) * <input v-model="ficha.preco" name="preco" type="number" min="0" step="0.01" /></label>
    <button>{{ ficha.id ? 'Guardar retoque' : 'Plantar registro' }}</button>
    <button v-if="ficha.id" type="button" @click="limpar">Deixar como estava</button>
  </form>
  <p v-if="erro" class="erro">{{ erro }}</p>
  <p v-if="recado">{{ recado }}</p>
  <table>
    <thead><tr><th>Nº</th><th>Produto</th><th>Categoria</th><th>Quantidade</th><th>Preço</th><th>Cuidados</th></tr></thead>
    <tbody>
      <tr v-for="p in celeiro.produtos" :key="p.id">
        <td>{{ p.id }}</td><td>{{ p.nome }}</td><td>{{ p.categoria }}</td><td>{{ p.quantidade }}</td><td>{{ reais(p.preco) }}</td>
        <td><button @click="retocar(p)">Retocar</button><button @click="descartar(p.id)">Descartar</button></td>
      </tr>
    </tbody>
  </table>
</template>
