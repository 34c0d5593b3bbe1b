import { defineCore } from './components/mines/core.js';

defineCore(() => import('./components/mines/extras/extras.js'));
