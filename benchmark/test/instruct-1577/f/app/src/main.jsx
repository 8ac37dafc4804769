import { createRoot } from 'react-dom/client';
import { ConfigProvider } from 'antd';
import deDE from 'antd/locale/de_DE';
import Plattform from './Plattform';

const theme = {
  token: { colorPrimary: '#5f9ea0', colorLink: '#3f7d7f', colorBgLayout: '#f8f8ff' },
  components: { Layout: { headerBg: '#5f9ea0', headerColor: '#fff' }, Table: { headerBg: '#5f9ea0', headerColor: '#fff' } },
};

createRoot(document.getElementById('root')).render(
  <ConfigProvider locale={deDE} theme={theme}><Plattform /></ConfigProvider>
);
