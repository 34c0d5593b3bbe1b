import { isWhole } from '../input.js';
import { LONGEST_SIDE } from '../board/layout.js';
import { quote, Refusal, type RefusalCode, type Values } from '../refusal.js';

/** Only a programmer meets these, so they are not translated. */
const POSITION_PROBLEMS = {
  positionType: 'A board is a list with a string for each row, not {value}.',
  positionSize: 'A board has 1 to {most} rows and columns, not {rows} × {columns}.',
  positionRagged: 'Row {row} has {found} squares, but row 1 has {expected}.',
  positionSymbol: 'Row {row} holds {value}; a square is one of . F 0-8 X * !',
  positionMines: 'mines must be a whole number from 0 to {most}, not {value}.',
};

// Not made by `refusals`: a call at the top level would keep this file in the element's bundle.
function refuse(key: keyof typeof POSITION_PROBLEMS, values: Values, code?: RefusalCode): Refusal {
  return new Refusal(POSITION_PROBLEMS[key], key, values, code);
}

/** Refuses what is not a `state.board` with its mine total. */
export function checkPosition(board: unknown, mines: unknown): void {
  if (!Array.isArray(board)) throw refuse('positionType', { value: quote(board) });
  for (const row of board) {
    if (typeof row !== 'string')
      throw refuse('positionType', { value: `a list with ${quote(row)}` });
  }
  const rows = board as string[];
  const columns = rows[0]?.length ?? 0;
  const tooLarge = Math.max(rows.length, columns) > LONGEST_SIDE;
  if (tooLarge || !columns) {
    const size = { rows: rows.length, columns, most: LONGEST_SIDE };
    throw refuse('positionSize', size, tooLarge ? 'limit' : 'input');
  }
  rows.forEach((text, index) => {
    const row = index + 1;
    const stranger = /[^.F0-8X*!]/u.exec(text);
    if (stranger) throw refuse('positionSymbol', { row, value: quote(stranger[0]) });
    if (text.length !== columns) {
      throw refuse('positionRagged', { row, found: text.length, expected: columns });
    }
  });
  const most = rows.length * columns;
  if (!isWhole(mines, 0, most)) {
    const value = typeof mines === 'string' ? `the text ${quote(mines)}` : quote(mines);
    throw refuse('positionMines', { most, value });
  }
}
