import { expect } from '@open-wc/testing';
import { Grid } from '../../../src/model/board/grid.js';
import { seededRandom } from '../../../src/model/random.js';
import { hint, nextStep } from '../../../src/model/solver/hint.js';
import { probabilities } from '../../../src/model/solver/probabilities.js';
import { finish } from '../../../src/model/work.js';
import { begin, follow } from './bot.js';
import { around, bruteForce } from './brute-force.js';
import { refusalOf, smallPosition, webPosition } from './positions.js';

const at = (row, column) => ({ row, column });
const step = (...question) => finish(nextStep(...question));

describe('a hint', () => {
  it('has the public fields and no others', () => {
    expect(hint(['1.', '11'], 1)).to.eql({
      ...at(0, 1),
      kind: 'mine',
      chance: 1,
      because: [at(0, 0)],
    });
  });

  it('names the number first, then the one that proves its mine', () => {
    expect(step(['1.1.'], 1)).to.eql({
      ...at(0, 3),
      kind: 'safe',
      chance: 0,
      because: [at(0, 2), at(0, 0)],
      rule: 'one-number',
    });
  });

  it('compares two numbers when one is not enough', () => {
    const { because, ...rest } = step(['....', '11..'], 2, at(0, 2));
    expect(rest).to.include({ ...at(0, 2), kind: 'safe', rule: 'two-numbers' });
    expect(because).to.have.deep.members([at(1, 0), at(1, 1)]);
  });

  it('counts the mines left when no numbers are enough', () => {
    expect(step(['.1..'], 1)).to.include({ ...at(0, 3), kind: 'safe', rule: 'mine-total' });
  });

  it('is near the player', () => {
    expect(step(['1.1...1.1'], 3, at(0, 0))).to.include(at(0, 3));
    expect(step(['1.1...1.1'], 3, at(0, 8))).to.include(at(0, 5));
  });

  it('points out a wrong flag before a nearer step of the same rule', () => {
    expect(step(['1.1..F1.1'], 3, at(0, 0))).to.include({ ...at(0, 5), kind: 'safe' });
  });

  it('does not trust a flag', () => {
    expect(hint(['F1.'], 1)).to.include({ ...at(0, 2), kind: 'guess', chance: 0.5 });
  });

  it('guesses a corner on an untouched board', () => {
    const { row, column, chance } = step(Array(5).fill('.....'), 5, at(3, 3));
    expect([row, column]).to.eql([4, 4]);
    expect(chance).to.be.closeTo(0.2, 1e-12);
  });

  it('refuses a finished board, a contradiction far from a simple step, and bad input', () => {
    expect(refusalOf(() => hint(['1F', '11'], 1)).key).to.equal('nothingToOpen');
    expect(refusalOf(() => hint(['0...3.'], 2)).key).to.equal('noLayoutFits');
    expect(refusalOf(() => hint(['..', '.'], 1)).key).to.equal('positionRagged');
  });

  it('gives a simple step past the work limit, but never an estimate', () => {
    const { board, mines } = webPosition(41);
    expect(refusalOf(() => hint(board, mines)).code).to.equal('limit');
    expect(hint(board.with(0, `0${board[0].slice(1)}`), mines).kind).to.equal('safe');
  });

  it('is found on a nearly open board of 1000 × 1000', () => {
    const grid = new Grid(1000, 1000);
    expect(hint(begin(grid, 30_000, 1, grid.centre).board(), 30_000).kind).to.equal('safe');
  });

  it('is complete, true and truly explained on 6000 small positions', () => {
    const rulesMet = new Set();
    for (let seed = 0; seed < 6000; seed++) {
      const { board, mines } = smallPosition(seed);
      const label = `${board} with ${mines}`;
      const symbols = board.join('');
      const flat = ({ row, column }) => row * board[0].length + column;
      const chances = bruteForce(board, mines);
      const { kind, chance, rule, because, ...place } = step(board, mines, at(seed % 3, seed % 5));
      const square = flat(place);
      rulesMet.add(`${kind} ${rule}`);
      expect(symbols[square], label).to.be.oneOf(kind === 'mine' ? ['.'] : ['.', 'F']);
      expect(chance, label).to.be.closeTo(chances[square], 1e-9);
      expect(kind, label).to.equal({ 0: 'safe', 1: 'mine' }[chances[square]] ?? 'guess');

      const safest = Math.min(...chances.filter((_, other) => '.F'.includes(symbols[other])));
      if (kind === 'guess') {
        expect(chance, label).to.be.closeTo(safest, 1e-9);
        const missed = chances.some((risk, other) => risk === 1 && symbols[other] === '.');
        expect(missed, label).to.equal(false);
      } else if (rule === 'mine-total') {
        expect(bruteForce(board, null)[square], label).not.to.equal(chance);
      } else {
        expect(bruteForce(board, null, because.map(flat))[square], label).to.equal(chance);
      }
      if (kind === 'mine' && !symbols.includes('F')) expect(safest, label).to.be.above(0);
      if (rule === 'one-number') {
        const neighbours = around(flat(because[0]), board.length, board[0].length);
        const proved = bruteForce(board, null, because.map(flat));
        const mined = neighbours.filter((near) =>
          kind === 'mine' ? '.F*'.includes(symbols[near]) : proved[near] === 1,
        );
        expect(neighbours, label).to.include(square);
        expect(mined.length, label).to.equal(Number(symbols[flat(because[0])]));
      }
    }
    // Each of the four rules for a mine and for a safe square, and a guess.
    expect(rulesMet.size).to.equal(9);
  });

  it('leaves out the numbers that a longer proof does not need', () => {
    let proofs = 0;
    for (let seed = 0; proofs < 25; seed++) {
      const { board, mines } = smallPosition(seed);
      const { rule, because, row, column, chance } = step(board, mines);
      const { length } = board[0];
      // A mine that is proved on the way brings its own numbers, which may overlap with the rest.
      if (rule !== 'several-numbers' || bruteForce(board, null).includes(1)) continue;
      proofs++;
      const numbers = because.map((number) => number.row * length + number.column);
      for (const dropped of numbers) {
        const rest = numbers.filter((number) => number !== dropped);
        expect(bruteForce(board, null, rest)[row * length + column]).not.to.equal(chance);
      }
    }
  });
});

describe('a bot that follows the hints', () => {
  const grid = new Grid(16, 30);

  it('always gets on, and never dies on a square called safe, despite stray flags', () => {
    let wins = 0;
    for (let game = 1; game <= 20; game++) {
      const field = begin(grid, 99, game, grid.centre);
      const random = seededRandom(game);
      for (let flag = 0; flag < 30; flag++) field.play('flag', random(grid.squares));
      while (!field.won && !field.lost) follow(field, hint(field.board(), 99));
      wins += field.won;
    }
    expect(wins).to.be.above(3);
  });

  it('is told of a mine, if it never flags, only when no square is safe', () => {
    for (let game = 1; game <= 10; game++) {
      const field = begin(grid, 99, game, grid.centre);
      let advice;
      while (!field.won && (advice = hint(field.board(), 99)).kind === 'safe') {
        follow(field, advice);
      }
      const chances = probabilities(field.board(), 99).flat();
      expect(chances.some((chance, square) => !chance && !field.isOpen(square))).to.equal(false);
    }
  });
});
