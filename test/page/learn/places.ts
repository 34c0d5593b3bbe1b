/** The rows and columns of the squares whose symbol matches, in reading order. */
export const placesWith = (board: readonly string[], symbols: RegExp) =>
  board.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbols.test(symbol) ? [{ row, column }] : [])),
  );
