import ReactDOM from 'react-dom/client';
import Page from './Page';
import './styles.css';

ReactDOM.createRoot(document.getElementById('app') as HTMLElement).render(<Page />);
