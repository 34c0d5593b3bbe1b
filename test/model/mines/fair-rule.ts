/* The rule of fair guesses by brute force, and random play on boards small enough for that. */
import { Minesweeper } from '../../../src/model/index.js';
import { Round } from '../../../src/model/mines/round.js';
import { seededRandom } from '../../../src/model/random.js';
import { around, fittingLayouts } from '../solver/brute-force.js';

function targetsOf(board, kind, square) {
  const symbols = board.join('');
  if (kind === 'reveal') return symbols[square] === '.' ? [square] : [];
  const neighbours = around(square, board.length, board[0].length);
  const marked = neighbours.filter((near) => 'F*'.includes(symbols[near])).length;
  const isChord = kind === 'chord' && symbols[square] === String(marked);
  return isChord ? neighbours.filter((near) => symbols[near] === '.') : [];
}

/** What kind of move it is, and the layouts that may lie after it. Null if it opens nothing. */
export function rulingOn({ board, mines }, { kind, square }) {
  const targets = targetsOf(board, kind, square);
  if (!targets.length) return null;
  const all = fittingLayouts(board, mines);
  const hitting = all.filter((layout) => targets.some((at) => layout[at] === 'X'));
  const sparing = all.filter((layout) => targets.every((at) => layout[at] === '.'));
  if (!hitting.length) return { name: 'certain', allowed: all };
  if (!sparing.length) return { name: 'doomed', allowed: all };
  const hasSafe = [...board.join('')].some(
    (symbol, at) => '.F'.includes(symbol) && all.every((layout) => layout[at] === '.'),
  );
  return hasSafe ? { name: 'needless', allowed: hitting } : { name: 'forced', allowed: sparing };
}

/** A small fair game after its first move, and a source of random actions for it. */
export function smallFairGame(seed) {
  const random = seededRandom(seed);
  const game = new Minesweeper({
    ...{ rows: 3 + random(2), columns: 4, mines: 3 + random(2), lives: random(4) },
    ...{ start: random(3) ? 'safe-square' : 'safe', guesses: 'fair', game: 1 + random(5000) },
  });
  game.play('reveal', random(game.grid.squares));
  const nextAction = () => {
    const kind = ['reveal', 'flag', 'chord', 'chord'][random(4)];
    const symbols = [...game.state.board.join('')];
    const squares = [...symbols.keys()].filter(
      (at) => /\d/.test(symbols[at]) === (kind === 'chord'),
    );
    return { kind, square: squares[random(squares.length)] };
  };
  return { game, nextAction };
}

/** The moves of random play in these games, each with its ruling and the game before and after. */
export function* fairMoves(games) {
  for (let seed = 1; seed <= games; seed++) {
    const { game, nextAction } = smallFairGame(seed);
    for (let tries = 0; tries < 60 && !game.isFinal; tries++) {
      const action = nextAction();
      const ruling = rulingOn(game.state, action);
      const before = { ...game.state, layout: game.layout.join(''), saved: game.save() };
      game.play(action.kind, action.square);
      if (ruling) yield { ...ruling, action, before, game, seed };
    }
  }
}

/** A stored game, by way of JSON, ready for its next move. */
export function resumed(saved) {
  const game = Round.restore(JSON.parse(JSON.stringify(saved)));
  game.resume();
  return game;
}
