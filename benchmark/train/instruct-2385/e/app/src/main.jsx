import { createRoot } from 'react-dom/client'
import { ConfigProvider } from 'antd'
import ptBR from 'antd/locale/pt_BR'
import Sistema from './Sistema'

const tema = { token: { colorPrimary: '#8FBC8F', colorBorderSecondary: '#8FBC8F' }, components: { Table: { headerBg: '#8FBC8F' }, Button: { primaryColor: '#143314' } } }

createRoot(document.getElementById('raiz')).render(<ConfigProvider locale={ptBR} theme={tema}><Sistema /></ConfigProvider>)
