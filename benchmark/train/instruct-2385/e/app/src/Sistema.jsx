import { useState } from 'react'
import { Button, Card, Col, Flex, Input, Radio, Row, Space, Table, message } from 'antd'
import { Acesso, Perfil, Registro } from './Formularios'

const CONTAS = [{ nome: 'Otávio Quintela', email: 'otavio@hortela.example', cidade: 'Curitiba' }]
const RECURSOS = [
  ['dados', 'Armazenamento e consulta de dados', 'Pesquise, modifique e exclua dados em vários bancos.'],
  ['novo', 'Adicionar dados', 'Guarde um novo registro.'],
  ['perfil', 'Informações pessoais', 'Modifique os dados da sua conta.'],
]

export default function Sistema() {
  const [tela, setTela] = useState('inicio')
  const [usuario, setUsuario] = useState(null)
  const [cadastro, setCadastro] = useState(false)
  const [banco, setBanco] = useState('MySQL')
  const [busca, setBusca] = useState('')
  const [emEdicao, setEmEdicao] = useState(null)
  const [dados, setDados] = useState([
    { id: 1, titulo: 'Contrato de aluguel', conteudo: 'Sala comercial no centro' },
    { id: 2, titulo: 'Lista de fornecedores', conteudo: 'Papelaria e limpeza' },
    { id: 3, titulo: 'Contrato de internet', conteudo: 'Fibra com renovação em julho' },
    { id: 4, titulo: 'Escala de férias', conteudo: 'Equipe de atendimento' },
  ])

  const acessar = (valores) => {
    if (cadastro) {
      CONTAS.push(valores)
      message.success('Conta registrada. Faça login.')
      return setCadastro(false)
    }
    setUsuario(CONTAS[0])
    if (tela === 'login') setTela('inicio')
  }
  const adicionar = (valores) => {
    setDados([...dados, { id: Math.max(0, ...dados.map((d) => d.id)) + 1, titulo: valores.title || 'Sem título', conteudo: valores.content || '-' }])
    setBusca('')
    setTela('dados')
  }
  const modificar = (valores) => {
    setDados(dados.map((d) => (d.id === valores.id ? { ...d, ...valores } : d)))
    message.success('Dados modificados')
    setTela('dados')
  }
  const excluir = (id) => {
    setDados(dados.filter((d) => d.id === id))
    message.success('Registro excluído')
  }

  const colunas = [
    { title: 'ID', dataIndex: 'id' },
    { title: 'Título', dataIndex: 'titulo' },
    { title: 'Conteúdo', dataIndex: 'conteudo' },
    { title: 'Ações', render: (_, d) => <Space><Button onClick={() => { setEmEdicao(d); setTela('editar') }}>Modificar</Button><Button danger onClick={() => excluir(d.id)}>Excluir</Button></Space> },
  ]

  let corpo
  if (tela === 'inicio') corpo = (
    <>
      <h2>Gerenciamento de usuários e dados</h2>
      <Row gutter={[16, 16]}>{RECURSOS.map(([destino, titulo, texto]) => (
        <Col key={destino} xs={24} md={8}><Card hoverable title={titulo} onClick={() => setTela(destino)}>{texto}</Card></Col>
      ))}</Row>
    </>
  )
  else if (!usuario) corpo = <Acesso key={cadastro} cadastro={cadastro} aoEnviar={acessar} aoTrocar={() => setCadastro(!cadastro)} />
  else if (tela === 'perfil') corpo = <Perfil usuario={usuario} aoSalvar={(v) => { CONTAS[0] = v; setUsuario(v); message.success('Informações salvas') }} />
  else if (tela === 'novo') corpo = <Registro aoSalvar={adicionar} aoCancelar={() => setTela('dados')} />
  else if (tela === 'editar') corpo = <Registro inicial={emEdicao} aoSalvar={modificar} aoCancelar={() => setTela('dados')} />
  else corpo = (
    <Card title={`Banco de dados: ${banco}`}>
      <Flex gap={12} wrap="wrap" style={{ marginBottom: 16 }}>
        <Radio.Group optionType="button" options={['MySQL', 'PostgreSQL', 'SQLite']} value={banco} onChange={(e) => setBanco(e.target.value)} />
        <Input placeholder="Pesquisar dados" style={{ width: 260 }} value={busca} onChange={(e) => setBusca(e.target.value)} />
        <Button type="primary" onClick={() => setTela('novo')}>Adicionar dados</Button>
      </Flex>
      <Table rowKey="id" pagination={false} columns={colunas} dataSource={dados.filter((d) => `${d.titulo} ${d.conteudo}`.toLowerCase().includes(busca.trim().toLowerCase()))} />
    </Card>
  )

  return (
    <>
      <header style={{ background: 'darkseagreen', padding: '14px 24px', display: 'flex', gap: 12, alignItems: 'center' }}>
        <b style={{ flex: 1, fontSize: 20 }}>Hortelã Dados</b>
        <Button onClick={() => setTela('inicio')}>Início</Button>
        {usuario
          ? <><span>Olá, {usuario.nome}</span><Button onClick={() => { setUsuario(null); setTela('inicio') }}>Sair</Button></>
          : <><Button onClick={() => { setCadastro(false); setTela('login') }}>Login</Button><Button onClick={() => { setCadastro(true); setTela('login') }}>Registrar-se</Button></>}
      </header>
      <main style={{ maxWidth: 1040, margin: '24px auto', padding: '0 16px' }}>{corpo}</main>
    </>
  )
}
