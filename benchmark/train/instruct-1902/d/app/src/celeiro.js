import { reactive, watch } from 'vue'

export const categorias = ['Grãos', 'Bebidas', 'Conservas']

const inicial = {
  usuario: null,
  proximoId: 6,
  produtos: [
    { id: 1, nome: 'Feijão carioca', categoria: 'Grãos', quantidade: 40, preco: 8 },
    { id: 2, nome: 'Café da serra', categoria: 'Bebidas', quantidade: 10, preco: 30 },
    { id: 3, nome: 'Doce de figo', categoria: 'Conservas', quantidade: 12, preco: 15 },
    { id: 4, nome: 'Arroz vermelho', categoria: 'Grãos', quantidade: 25, preco: 12 },
    { id: 5, nome: 'Suco de caju', categoria: 'Bebidas', quantidade: 20, preco: 9 }
  ]
}

export const celeiro = reactive(JSON.parse(localStorage.getItem('celeiro')) || inicial)
watch(celeiro, () => localStorage.setItem('celeiro', JSON.stringify(celeiro)))

export const reais = (v) => v.toLocaleString('pt-BR', { style: 'currency', currency: 'BRL' })
