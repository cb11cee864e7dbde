// The explorer is a React app with a folder for each view: board, dialer, puzzles and records (the
// History view). shell/ routes between them, api/ talks to the server, and ui/ has shared controls.
import './styles/base.css';
import './styles/shell.css';
import './styles/board.css';
import './styles/dialer.css';
import './styles/puzzles.css';
import './styles/records.css';
import './styles/usage.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app';
import { startRouting } from './shell/router';

startRouting();

const root = document.getElementById('root');
if (root === null) throw new Error('The page has no #root element.');
createRoot(root).render(<App />);
