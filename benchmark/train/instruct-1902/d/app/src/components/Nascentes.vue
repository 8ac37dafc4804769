<script setup>
import { ref } from 'vue'

const bancos = {
  fornecedores_db: [
    { Fornecedor: 'Sítio Boa Vista', Cidade: 'Lavras', Entregas: 14 },
    { Fornecedor: 'Cooperativa Ipê', Cidade: 'Franca', Entregas: 22 }
  ],
  vendas_db: [
    { Pedido: 'V-301', Cliente: 'Empório Jacarandá', Total: 'R$ 480,00' },
    { Pedido: 'V-302', Cliente: 'Mercearia do Tião', Total: 'R$ 215,00' },
    { Pedido: 'V-303', Cliente: 'Cantina Aurora', Total: 'R$ 730,00' }
  ]
}
const servidor = ref('demo.celeiro.example')
const banco = ref('fornecedores_db')
const conectado = ref('')
const colheita = ref([])
const erro = ref('')

function conectar() {
  colheita.value = []
  erro.value = servidor.value ? '' : 'Informe o servidor.'
  conectado.value = servidor.value ? banco.value : ''
}
</script>

<template>
  <h2>Nascentes de dados</h2>
  <p>Ligue o Celeiro a um banco de dados (simulado) e colha os registros.</p>
  <form @submit.prevent="conectar">
    <label>Servidor <input v-model.trim="servidor" /></label>
    <label>Banco de dados <select v-model="banco"><option v-for="(_, b) in bancos" :key="b">{{ b }}</option></select></label>
    <button>Conectar à nascente</button>
  </form>
  <p v-if="erro" class="erro">{{ erro }}</p>
  <p v-if="conectado">Conectado a {{ conectado }}. <button @click="colheita = bancos[conectado]">Colher dados</button></p>
  <table v-if="colheita.length">
    <thead><tr><th v-for="(_, coluna) in colheita[0]" :key="coluna">{{ coluna }}</th></tr></thead>
    <tbody><tr v-for="(linha, i) in colheita" :key="i"><td v-for="(v, c) in linha" :key="c">{{ v }}</td></tr></tbody>
  </table>
</template>
