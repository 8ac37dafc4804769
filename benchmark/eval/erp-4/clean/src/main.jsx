import { createRoot } from 'react-dom/client'
import { App as AntApp, ConfigProvider } from 'antd'
import App from './App'

createRoot(document.getElementById('root')).render(
  <ConfigProvider theme={{ token: { colorPrimary: '#a8650f', borderRadius: 8 } }}>
    <AntApp>
      <App />
    </AntApp>
  </ConfigProvider>,
)
