import { Button, Card, Form, Input } from 'antd'

const obrigatorio = [{ required: true, whitespace: true, message: 'Campo obrigatório' }]
const email = [...obrigatorio, { type: 'email', message: 'E-mail inválido' }]
const caixa = { maxWidth: 460, margin: '0 auto' }

export function Acesso({ cadastro, aoEnviar, aoTrocar }) {
  return (
    <Card title={cadastro ? 'Registrar conta' : 'Fazer login'} style={caixa}>
      <Form layout="vertical" onFinish={aoEnviar}>
        {cadastro && <Form.Item name="nome" label="Nome" rules={obrigatorio}><Input /></Form.Item>}
        <Form.Item name="email" label="E-mail" rules={email}><Input /></Form.Item>
        <Form.Item name="senha" label="Senha" rules={obrigatorio}><Input.Password /></Form.Item>
        <Button type="primary" htmlType="submit">{cadastro ? 'Registrar' : 'Entrar'}</Button>
        <Button type="link" onClick={aoTrocar}>{cadastro ? 'Já tenho conta' : 'Criar conta'}</Button>
      </Form>
      {!cadastro && <p>Conta de teste: otavio@hortela.example / menta123</p>}
    </Card>
  )
}

export function Perfil({ usuario, aoSalvar }) {
  return (
    <Card title="Informações pessoais" style={caixa}>
      <p className="resumo">{usuario.nome} · {usuario.email} · {usuario.cidade}</p>
      <Form layout="vertical" initialValues={usuario} onFinish={aoSalvar}>
        <Form.Item name="nome" label="Nome" rules={obrigatorio}><Input /></Form.Item>
        <Form.Item name="email" label="E-mail" rules={email}><Input /></Form.Item>
        <Form.Item name="cidade" label="Cidade"><Input /></Form.Item>
        <Button type="primary" htmlType="submit">Salvar</Button>
      </Form>
    </Card>
  )
}

export function Registro({ inicial, aoSalvar, aoCancelar }) {
  return (
    <Card title={inicial ? 'Modificar dados' : 'Adicionar dados'} style={caixa}>
      <Form layout="vertical" initialValues={inicial} onFinish={aoSalvar}>
        <Form.Item name="titulo" label="Título" rules={obrigatorio}><Input /></Form.Item>
        <Form.Item name="conteudo" label="Conteúdo" rules={obrigatorio}><Input.TextArea /></Form.Item>
        <Button type="primary" htmlType="submit">Salvar</Button> <Button onClick={aoCancelar}>Cancelar</Button>
      </Form>
    </Card>
  )
}
