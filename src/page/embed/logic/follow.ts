import type { MahjonggState } from '../../../model/mahjongg/mahjongg.js';
import type { MinesState } from '../../../model/mines/minesweeper.js';
import { NO_SIZE, type Options } from './options.js';

export type GameState = MinesState | MahjonggState;

function boardOf(state: GameState): Partial<Options> {
  if ('layout' in state) return { pile: state.layout };
  const { level, start, lives, rows, columns, mines } = state;
  const size = { rows: `${rows}`, columns: `${columns}`, mines: `${mines}` };
  const board = { level, lives: `${lives}`, ...(level === 'custom' ? size : NO_SIZE) };
  return state.game === null ? board : { ...board, start, layout: '', opened: '' };
}

/**
 * The options that give the board to which the preview has gone from its `first` one. A board that
 * no field can name, such as the Easy board, leaves them as they are.
 */
export function following(options: Options, first: GameState, shown: GameState): Options {
  if (shown.game === null) {
    const isDaily = !('level' in shown) || shown.level !== 'custom';
    return isDaily ? { ...options, ...boardOf(shown), preset: 'daily' } : options;
  }
  // A number that chance picked stays left to chance.
  const game = shown.game === first.game ? options.game : `${shown.game}`;
  return { ...options, ...boardOf(shown), preset: 'game', game };
}
