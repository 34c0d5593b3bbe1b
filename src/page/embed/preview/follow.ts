import type { MahjonggState } from '../../../model/mahjongg/mahjongg.js';
import type { MinesState } from '../../../model/mines/minesweeper.js';
import { NO_SIZE, sizeFields, type Options } from '../options/options.js';

export type GameState = MinesState | MahjonggState;

function boardOf(state: GameState): Partial<Options> {
  if ('layout' in state) return { pile: state.layout };
  const { level, start, logic, guesses, lives } = state;
  const board = { level, lives: `${lives}`, ...(level === 'custom' ? sizeFields(state) : NO_SIZE) };
  return state.game === null ? board : { ...board, start, logic, guesses, layout: '', opened: '' };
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
  const board = boardOf(shown);
  // Restart and a change of level choose no number, so one that was left to chance stays so.
  const isSameKind =
    first.game === null || JSON.stringify(board) === JSON.stringify(boardOf(first));
  const game = isSameKind && shown.game !== first.game ? `${shown.game}` : options.game;
  return { ...options, ...board, preset: 'game', game };
}
