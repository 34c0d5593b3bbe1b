// Type-checked against the installed package. A wrong use that passes fails the check too.
import 'mines-game';
import 'mines-game/mahjongg';
import 'mines-game/puzzle';
import 'mines-game/locales/es.js';
import { bestMove, Mahjongg, Minesweeper, verify } from 'mines-game/model';
import type { Guesses, Logic } from 'mines-game/model';

const mines = document.createElement('mines-game');
mines.level = 'expert';
mines.logic = 'hard';
mines.guesses = 'fair';
mines.state.logic satisfies Logic;
new Minesweeper({ start: 'safe-square', guesses: 'fair' }).state.guesses satisfies Guesses;
mines.reveal(0, 0);
mines.state.board satisfies readonly string[];
mines.addEventListener('mines-move', ({ detail }) => {
  detail.action satisfies 'reveal' | 'chord' | 'flag';
  detail.state.minesLeft satisfies number;
  // @ts-expect-error A move has no name.
  console.log(detail.name);
});
// The events bubble, so a host may listen further up.
document.addEventListener(
  'mines-end',
  ({ detail }) => verify(detail.recording).date satisfies string | null,
);
mines.messages = { newGame: 'Again' };
mines.position = ['..', '1F'];
mines.importRecords({}).then(({ added }) => added satisfies number);
new Minesweeper({ date: '2027-01-31' }).layout satisfies string[] | null;
bestMove(mines.state.board, 99).winChance satisfies number | null;

// @ts-expect-error There is no such level.
mines.level = 'impossible';
// @ts-expect-error There is no such grade.
mines.logic = 'expert';
// @ts-expect-error Guesses are a word.
mines.guesses = true;
// @ts-expect-error A square is a row and a column.
mines.reveal(0);
// @ts-expect-error The state is read-only.
mines.state = { ...mines.state };
// @ts-expect-error There is no such status.
console.log(mines.state.status === 'over');

document.createElement('mines-puzzle').addEventListener('mines-puzzle-slip', ({ detail }) => {
  detail.state.slips satisfies number;
});

const mahjongg = document.createElement('mahjongg-game');
mahjongg.select(0, 0);
mahjongg.addEventListener('mahjongg-move', ({ detail }) => {
  detail.action satisfies 'pair' | 'undo' | 'shuffle';
  detail.state.tilesLeft satisfies number;
});
// @ts-expect-error Mahjongg has no mines.
console.log(mahjongg.state.minesLeft);

new Minesweeper({ level: 'expert' }).state.moves satisfies number;
new Mahjongg({ game: 1 }).state.tilesLeft satisfies number;
// @ts-expect-error There is no such option.
new Minesweeper({ bombs: 3 });
