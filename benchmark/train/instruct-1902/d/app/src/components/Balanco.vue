<script setup>
import { computed } from 'vue'
import { celeiro, categorias, reais } from '../celeiro'

const somar = (lista) => ({
  registros: lista.length,
  unidades: lista.reduce((s, p) => s + p.quantidade, 0),
  valor: lista.reduce((s, p) => s + p.quantidade * p.preco, 0)
})
const total = computed(() => somar(celeiro.produtos))
const linhas = computed(() => categorias.map((nome) => ({ nome, ...somar(celeiro.produtos.filter((p) => p.categoria === nome)) })))
</script>

<template>
  <h2>Balanço da safra</h2>
  <p>A análise de tudo o que está nas suas prateleiras.</p>
  <table>
    <thead><tr><th>Categoria</th><th>Registros</th><th>Unidades</th><th>Valor em estoque</th><th width="30%">Fatia do valor</th></tr></thead>
    <tbody>
      <tr v-for="l in linhas" :key="l.nome">
        <td>{{ l.nome }}</td><td>{{ l.registros }}</td><td>{{ l.unidades }}</td><td>{{ reais(l.valor) }}</td>
        <td><div class="barra" :style="{ width: (total.valor ? (100 * l.valor) / total.valor : 0) + '%' }"></div></td>
      </tr>
    </tbody>
    <tfoot><tr><th>Total</th><th>{{ total.registros }}</th><th>{{ total.unidades }}</th><th>{{ reais(total.valor) }}</th><th></th></tr></tfoot>
  </table>
</template>
