import ReactDOM from 'react-dom/client';
import Site from './Site';
import './index.css';

ReactDOM.createRoot(document.getElementById('root')!).render(<Site />);
