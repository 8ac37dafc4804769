import { createRoot } from 'react-dom/client';
import Home from './Home.jsx';
import './tw.css';

createRoot(document.getElementById('root')).render(<Home />);
