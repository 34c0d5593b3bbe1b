export { writeMbf } from './formats/mbf.js';
export { readBoard } from './formats/read-board.js';
export type { Layout } from './mines/layout.js';
export type { Level, Start } from './mines/levels.js';
export { Minesweeper, type MinesState, type MinesweeperOptions } from './mines/minesweeper.js';
export { threeBV } from './mines/three-bv.js';
export type { Position } from './position.js';
export { hint, type Hint } from './solver/hint.js';
export { probabilities } from './solver/probabilities.js';
