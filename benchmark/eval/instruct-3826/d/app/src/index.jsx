import React from 'react';
import ReactDOM from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import Club from './Club.jsx';
import './styles.css';

ReactDOM.createRoot(document.getElementById('app')).render(
  <BrowserRouter>
    <Club />
  </BrowserRouter>
);
