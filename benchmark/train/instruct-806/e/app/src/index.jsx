import ReactDOM from 'react-dom/client';
import { ConfigProvider } from 'antd';
import Engine from './Engine';
import './engine.css';

const theme = { token: { colorPrimary: '#d2b48c', colorTextLightSolid: '#33240f', colorBgContainer: '#fff8ec' }, components: { Card: { headerBg: '#d2b48c' } } };

ReactDOM.createRoot(document.getElementById('app')).render(<ConfigProvider theme={theme}><Engine /></ConfigProvider>);
