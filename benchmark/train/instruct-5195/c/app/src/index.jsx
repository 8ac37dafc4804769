import ReactDOM from 'react-dom/client';
import { ConfigProvider } from 'antd';
import Pinpoint from './Pinpoint';

const theme = {
  token: { colorPrimary: '#4169e1', borderRadius: 8 },
  components: { Menu: { darkItemBg: '#4169e1', darkItemSelectedBg: '#2a4bb5', darkItemColor: '#fff' } },
};

ReactDOM.createRoot(document.getElementById('root')).render(
  <ConfigProvider theme={theme}><Pinpoint /></ConfigProvider>
);
