import { createRoot } from 'react-dom/client'
import { App as AntApp, ConfigProvider } from 'antd'
import 'antd/dist/reset.css'
import App from './App'

createRoot(document.getElementById('root')).render(
  <ConfigProvider theme={{ token: { colorPrimary: '#d46b08' } }}>
    <AntApp>
      <App />
    </AntApp>
  </ConfigProvider>,
)
