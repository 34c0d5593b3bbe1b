import fc from 'fast-check';

export const METHODS = ['reveal', 'toggleFlag', 'chord'];

/** Small boards, on which random actions soon meet every rule. */
export const anyOptions = fc
  .record({
    rows: fc.integer({ min: 2, max: 7 }),
    columns: fc.integer({ min: 2, max: 7 }),
    mines: fc.integer({ min: 1, max: 8 }),
    game: fc.integer({ min: 1, max: 5000 }),
    lives: fc.integer({ min: 0, max: 3 }),
    start: fc.constantFrom('fixed', 'safe'),
  })
  .filter(({ rows, columns, mines }) => mines < rows * columns);

export const anyActions = fc.array(
  fc.record({
    method: fc.constantFrom(...METHODS),
    row: fc.nat(41),
    column: fc.nat(41),
    wait: fc.nat(3000),
    reload: fc.boolean(),
  }),
  { maxLength: 60, size: 'max' },
);

export function perform(game, { method, row, column }) {
  const { rows, columns } = game.state;
  game[method](row % rows, column % columns);
}
