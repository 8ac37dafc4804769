import { createRoot } from 'react-dom/client';
import { ConfigProvider } from 'antd';
import NameCard from './NameCard';
import './card.css';

createRoot(document.getElementById('app')).render(
  <ConfigProvider theme={{ token: { colorPrimary: '#FF7F50', colorBorderSecondary: '#FF7F50' } }}>
    <NameCard />
  </ConfigProvider>
);
