import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { SAFE } from '../../../src/model/solver/knowledge.js';
import { countChances } from '../../../src/model/solver/probabilities.js';
import { seenOn } from '../../../src/model/solver/sources.js';
import { finish } from '../../../src/model/work.js';

/**
 * The positions of these games in which some square is safe, though no two numbers show it. The
 * player guesses by peeking, so that each game goes on to its end.
 */
export function stuckPositions(level, games) {
  const positions = [];
  for (let number = 1; number <= games; number++) {
    const game = new Minesweeper({ level, game: number, start: 'safe' });
    game.play('reveal', game.grid.centre);
    while (game.status === 'playing') {
      const { board, mines } = game.state;
      const covered = [...board.join('').matchAll(/\./g)].map(({ index }) => index);
      const knowledge = finish(seenOn(board, mines));
      finish(knowledge.deduce(SAFE));
      let safe = covered.filter((square) => knowledge.known[square] === SAFE);
      if (!safe.length) {
        const chances = finish(countChances(knowledge));
        safe = covered.filter((square) => !chances[square]);
        if (safe.length) positions.push({ board, mines });
      }
      const layout = game.layout.join('');
      if (!safe.length) safe = [covered.find((square) => layout[square] === '.')];
      for (const square of safe) game.play('reveal', square);
    }
  }
  return positions;
}
