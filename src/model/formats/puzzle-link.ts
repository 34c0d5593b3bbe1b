/** What follows the `#` in the address that opens a position as a puzzle in the Embed builder. */
export function puzzleFragment(board: readonly string[], mines: number): string {
  return `embed?position=${encodeURIComponent(board.join(' '))}&mines=${mines}`;
}
