import { defineCore } from './components/mines/core.js';
import { Extras } from './components/mines/extras/extras.js';

export type { MinesGame, MinesMove } from './components/mines/mines-game.js';
export type { MinesState } from './model/mines/minesweeper.js';

// To inline an import(), esbuild would wrap each module in a function, which costs 5 kB gzipped.
defineCore(async () => ({ Extras }));
