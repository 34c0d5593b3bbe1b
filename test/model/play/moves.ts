import { Mahjongg, probabilities } from '../../../src/model/index.js';
import { kindOfTile } from '../../../src/model/mahjongg/matches.js';
import { lastMoveOf, undoMove } from '../../../src/model/mahjongg/session.js';
import { actOn } from '../../../src/model/mines/session.js';
import { finish } from '../../../src/model/work.js';

/** The covered squares that hold `symbol`. Under fair guesses, only what is certain stays safe. */
function covered({ seen, layout, setup, grid }, symbol) {
  if (!layout) return [grid.centre];
  const mines = layout.join('');
  const squares = [...seen.join('')].flatMap((shown, at) =>
    shown === '.' && mines[at] === symbol ? [at] : [],
  );
  if (setup.guesses !== 'fair') return squares;
  const chances = probabilities(seen, setup.mines).flat();
  const certain = squares.filter((at) => chances[at] === (symbol === 'X' ? 1 : 0));
  return certain.length ? certain : squares;
}

export function dig(tab, symbol = '.', choice = 0) {
  tab.play((game) => {
    const squares = covered(game, symbol);
    return squares.length ? actOn(game, 'reveal', squares[choice % squares.length]) : undefined;
  });
}

function take(game, pair) {
  const { tiles } = game;
  if (game.selected !== null) game.choose(game.selected);
  return pair.map((place) => game.choose(place))[1] === 'pair'
    ? lastMoveOf(game, tiles)
    : undefined;
}

/** Takes one of the pairs that can be taken, with no thought of the future. */
export function takePair(tab, choice = 0) {
  tab.play((game) => {
    const free = [...game.tiles].filter(([, { free }]) => free);
    const pairs = free.flatMap(([place, { tile }], at) =>
      free
        .slice(at + 1)
        .flatMap(([other, match]) =>
          kindOfTile(match.tile) === kindOfTile(tile) ? [[place, other]] : [],
        ),
    );
    return pairs.length ? take(game, pairs[choice % pairs.length]) : undefined;
  });
}

export function takePairsUntilStuck(tab) {
  for (let left = tab.session.game.tiles.size; left > 0; left -= 2) takePair(tab);
}

export function undoAll(tab) {
  for (let left = tab.session.game.pile.spots.length; left > 0; left -= 2) tab.play(undoMove);
}

/** Plays to the end, which for Mahjongg may be a dead end that was already certain. */
export function win(tab) {
  const { session } = tab;
  session.catchUp();
  const guide = session.game instanceof Mahjongg && Mahjongg.restore(session.game.save());
  if (guide) guide.resume();
  for (let moves = 0; session.game.takesMoves && moves < 200; moves++) {
    if (!guide) dig(tab);
    else {
      const { pair } = finish(guide.advise());
      take(guide, pair);
      session.play((game) => take(game, pair));
    }
  }
}
