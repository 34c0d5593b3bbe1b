import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/index.js';

const GAMES = Array.from({ length: 5000 }, (_, index) => index + 1);

function laid(options, row = 0, column = 0) {
  const game = new Minesweeper(options);
  if (!game.layout) game.reveal(row, column);
  return game.layout.join('');
}

async function checksum(layouts) {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(layouts.join()));
  return new DataView(hash).getBigUint64(0).toString(16);
}

// A changed checksum means that players' numbered boards have changed. That is never allowed.
describe('numbered boards', () => {
  it('are 5000 different classic boards of 13 mines, the same for good', async () => {
    const layouts = GAMES.map((game) => laid({ game }));
    expect(new Set(layouts).size).to.equal(5000);
    expect(layouts.every((layout) => layout.replaceAll('.', '').length === 13)).to.equal(true);
    expect(await checksum(layouts)).to.equal('1d0e94e29251e926');
  });

  it('are the same for good on every level, with a fixed or a safe start', async () => {
    const sizes = [{ level: 'beginner' }, { level: 'intermediate' }, { level: 'expert' }];
    sizes.push({ level: 'classic' }, { rows: 9, columns: 9, mines: 78 });
    const layouts = sizes.flatMap((size) =>
      ['fixed', 'safe'].flatMap((start) =>
        GAMES.slice(0, 200).map((game) => laid({ ...size, start, game }, game % 9, game % 7)),
      ),
    );
    expect(await checksum(layouts)).to.equal('a84808eabe26df0');
  });

  it('keep their mines at a restart', () => {
    const game = new Minesweeper({ level: 'beginner' });
    game.reveal(4, 4);
    const { layout } = game;
    game.restart();
    game.reveal(0, 0);
    expect(game.layout).to.deep.equal(layout);
  });

  it('spread mines evenly outside the first area of a safe start', () => {
    const counts = new Array(81).fill(0);
    for (const game of GAMES) {
      [...laid({ level: 'beginner', game }, 2, 6)].forEach((symbol, square) => {
        if (symbol === 'X') counts[square]++;
      });
    }
    const isSpared = (square) =>
      Math.abs(Math.floor(square / 9) - 2) <= 1 && Math.abs((square % 9) - 6) <= 1;
    expect(counts.filter((_, square) => isSpared(square))).to.deep.equal(new Array(9).fill(0));

    // Ten mines are drawn without replacement, which narrows the variance by (72 − 10) / 71.
    const expected = (5000 * 10) / 72;
    const chiSquare = counts
      .filter((_, square) => !isSpared(square))
      .reduce((sum, count) => sum + (count - expected) ** 2 / ((expected * 62) / 71), 0);
    // About the 0.1 % and 99.9 % points for 71 degrees of freedom.
    expect(chiSquare).to.be.within(40, 113);
  });
});

describe('boards with a safe square', () => {
  const start = 'safe-square';

  it('are the same for good, on every level and with one free square', async () => {
    const levels = ['classic', 'beginner', 'intermediate', 'expert'].map((level) => ({ level }));
    const layouts = [...levels, { rows: 9, columns: 9, mines: 80 }].flatMap((size) =>
      GAMES.slice(0, 200).map((game) => laid({ ...size, start, game }, game % 9, game % 7)),
    );
    expect(await checksum(layouts)).to.equal('86a894ddeef4259');
  });

  it('spread mines evenly over all squares but the first', () => {
    const layouts = GAMES.map((game) => laid({ level: 'beginner', start, game }, 2, 6));
    const counts = Array.from(
      { length: 81 },
      (_, square) => layouts.filter((layout) => layout[square] === 'X').length,
    );
    expect(counts.splice(2 * 9 + 6, 1)).to.deep.equal([0]);
    const expected = (5000 * 10) / 80;
    const variance = (expected * 70) / 79;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / variance, 0);
    // About the 0.1 % and 99.9 % points for 79 degrees of freedom.
    expect(chiSquare).to.be.within(46, 124);
  });
});
