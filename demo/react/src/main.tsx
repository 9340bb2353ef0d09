import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';

const container = document.querySelector('#app');
const app = (
  <StrictMode>
    <App />
  </StrictMode>
);

// The build renders the page ahead; the development server does not.
if (container?.hasChildNodes()) hydrateRoot(container, app);
else if (container) createRoot(container).render(app);
