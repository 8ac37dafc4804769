import { createRoot } from 'react-dom/client';
import { Plant } from './Plant';
import './tailwind.css';

createRoot(document.getElementById('root') as HTMLElement).render(<Plant />);
