import { expect } from '@open-wc/testing';
import { writeLink } from '../../../src/model/mines/link.js';
import { writeRecording } from '../../../src/model/mines/recording-text.js';
import { Minesweeper, readReplay, verify } from '../../../src/model/index.js';
import { writeRawvf } from '../../../src/model/formats/replays/write-rawvf.js';
import { onFinalMines, rematchOf } from '../../../src/model/mines/retry.js';
import { recordedGame } from '../../../src/model/mines/verify.js';
import { packLayout } from '../../../src/model/mines/packed-layout.js';
import { judgeLoss, review } from '../../../src/model/mines/review.js';
import { seededRandom } from '../../../src/model/random.js';
import { finish } from '../../../src/model/work.js';
import { randomLayout } from '../formats/arbitraries.js';
import { misfits } from '../solver/brute-force.js';
import { playByLogic } from '../solver/players.js';
import { refusalOf } from '../solver/positions.js';
import { fairMoves, resumed, smallFairGame } from './fair-rule.js';
import { boardOf } from '../race/runs.js';

function fairGameOn(layout, first) {
  const rules = { start: 'safe-square', logic: 'any', guesses: 'fair' };
  return new Minesweeper({
    challenge: writeLink(boardOf({ layout, first, ...rules })),
  });
}

describe('fair guesses', () => {
  it('let a bot that guesses only when forced win every game', () => {
    let forced = 0;
    for (const size of [{ level: 'expert' }, { rows: 8, columns: 8, mines: 24 }]) {
      for (let number = 1; number <= 20; number++) {
        const start = number % 2 ? 'safe' : 'safe-square';
        const game = new Minesweeper({ ...size, start, guesses: 'fair', game: number });
        forced += playByLogic(game, seededRandom(number)).forced;
        expect(game.state.status).to.equal('won');
        expect(verify(writeRecording(game.save())).state.status).to.equal('won');
      }
    }
    expect(forced).to.be.above(100);
  });

  it('make each needless guess on Expert cost a life, and no other', () => {
    let guesses = 0;
    for (let number = 1; number <= 20; number++) {
      const game = new Minesweeper({ level: 'expert', guesses: 'fair', lives: 3, game: number });
      const { needless, ...hits } = playByLogic(game, seededRandom(number), { rashness: 10 });
      expect(hits).to.include({ needlessHits: needless, forcedHits: 0 });
      expect(game.state).to.include({
        status: needless > 3 ? 'lost' : 'won',
        lives: Math.max(0, 3 - needless),
      });
      guesses += needless;
    }
    expect(guesses).to.be.above(40);
  });

  it('rule as brute force does, change nothing that was shown, and move mines only if they must', () => {
    const met = new Set();
    for (const { name, allowed, action, before, game, seed } of fairMoves(300)) {
      const layout = game.layout.join('');
      expect(allowed, `${name} ${action.kind} in game ${seed}`).to.include(layout);
      expect(layout === before.layout).to.equal(allowed.includes(before.layout));
      expect(misfits(before.board, game.layout) + misfits(game.seen, game.layout)).to.equal(0);
      met.add(`${name} ${action.kind} ${layout === before.layout}`);
    }
    // Four rulings on reveals and chords, and the two kinds of guess with moved mines too.
    expect(met.size).to.equal(12);
  });

  it('give the same game for the same actions, across any reload', () => {
    let moved = 0;
    for (let seed = 1; seed <= 150; seed++) {
      const { game, nextAction } = smallFairGame(seed);
      let twin = smallFairGame(seed).game;
      for (let tries = 0; tries < 30 && !game.isFinal; tries++) {
        const { kind, square } = nextAction();
        twin = resumed(twin.save());
        for (const each of [game, twin]) each.play(kind, square);
        expect([twin.state, twin.layout]).to.eql([game.state, game.layout]);
      }
      moved += !!game.save().firstLayout;
    }
    expect(moved).to.be.above(50);
  });

  it('restart on the first layout, after a reload too, and then give the same game again', () => {
    let moved = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const { game, nextAction } = smallFairGame(seed);
      const first = game.layout;
      for (let tries = 0; tries < 30 && !game.isFinal; tries++) {
        const { kind, square } = nextAction();
        game.play(kind, square);
      }
      const [{ actions, layout }, again] = [game.recording, resumed(game.save())];
      for (const each of [game, again]) {
        each.restart();
        expect(each.layout).to.eql(first);
        for (const { kind, square } of actions) each.play(kind, square);
        expect(each.layout).to.eql(layout);
      }
      moved += layout.join() !== first.join();
    }
    expect(moved).to.be.above(20);
  });

  it('leave the mines of a dealt board as they lie for a first dig away from its start', () => {
    const layout = ['X..X.', '...X.'];
    const outcomes = [0, 1].map((column) => {
      const game = fairGameOn(layout, 2);
      expect([game.missesStart(column), game.missesStart(2)]).to.eql([true, false]);
      game.reveal(0, column);
      expect(game.layout).to.eql(layout);
      expect(verify(writeRecording(game.save())).state).to.eql(game.state);
      return game.status;
    });
    expect(outcomes).to.eql(['lost', 'playing']);
  });
});

describe('a coin toss under fair guesses', () => {
  /** A coin toss in the first column, while the total proves the last one safe. */
  function atToss() {
    const saved = fairGameOn(['X..X.', '...X.'], 2).save();
    return resumed({ ...saved, actions: [2, 7, 1, 6].flatMap((square) => [3 * square, 0]) });
  }

  for (const row of [0, 1]) {
    it(`on row ${row} hits while a square is safe, even one under a flag`, () => {
      const game = atToss();
      game.play('flag', game.squareAt(0, 4));
      game.play('flag', game.squareAt(1, 4));
      game.play('reveal', game.squareAt(row, 0));
      expect(game.state.status).to.equal('lost');
      expect(finish(judgeLoss(game.recording, 5 * row))).to.include({ kind: 'needless' });
      expect(finish(review(game.recording)).at(-1)).to.include({ kind: 'needless' });
    });

    it(`on row ${row} is won once nothing else is left`, () => {
      const game = atToss();
      game.play('reveal', game.squareAt(0, 4));
      game.play('reveal', game.squareAt(1, 4));
      game.play('reveal', game.squareAt(row, 0));
      expect(game.state.status).to.equal('won');
    });
  }
});

describe('the draw of a fair layout', () => {
  const DRAWS_PER_LAYOUT = 20;

  /** How many standard deviations a chi-square lies from its mean, by Wilson and Hilferty. */
  function deviation(chiSquare, freedom) {
    const variance = 2 / (9 * freedom);
    return (Math.cbrt(chiSquare / freedom) - 1 + variance) / Math.sqrt(variance);
  }

  for (const wanted of ['forced reveal', 'forced chord', 'needless reveal', 'needless chord']) {
    it(`is even after a ${wanted}`, () => {
      let [positions, chiSquare, freedom] = [0, 0, 0];
      for (const { name, action, allowed, before, seed } of fairMoves(3000)) {
        if (`${name} ${action.kind}` !== wanted || allowed.includes(before.layout)) continue;
        if (allowed.length < 10 || allowed.length > 60) continue;
        const { saved, rows, columns, mines } = before;
        if (rows < 4 || mines < 4) continue;
        const counts = new Map(allowed.map((layout) => [layout, 0]));
        // The first layout seeds the draw. Of the 1820 that this size has, none is used twice.
        const seeds = new Set();
        const draws = Math.min(DRAWS_PER_LAYOUT * allowed.length, 1000);
        for (let tries = 0; seeds.size < draws; tries++)
          seeds.add(packLayout(randomLayout(rows, columns, mines, seed * 10_000 + tries)));
        for (const firstLayout of seeds) {
          const game = resumed({ ...saved, firstLayout });
          game.play(action.kind, action.square);
          counts.set(game.layout.join(''), counts.get(game.layout.join('')) + 1);
        }
        expect(counts.size).to.equal(allowed.length);
        const expected = draws / allowed.length;
        for (const count of counts.values()) chiSquare += (count - expected) ** 2 / expected;
        freedom += allowed.length - 1;
        if (++positions === 3) break;
      }
      expect(positions).to.equal(3);
      expect(deviation(chiSquare, freedom)).to.be.below(3);
    });
  }
});

describe('the recording of a fair game', () => {
  it('is one board as text, MBF and RAWVF, once its mines have moved', () => {
    let moved = 0;
    for (const { game } of fairMoves(20)) {
      if (!game.recording.firstLayout) continue;
      const { recording } = recordedGame(readReplay(writeRawvf(game.recording)).recording);
      const challenge = writeLink(rematchOf(onFinalMines(recording)));
      expect(new Minesweeper({ challenge }).layout).to.eql(game.layout);
      moved++;
    }
    expect(moved).to.be.above(5);
  });

  it('verifies with its final layout and no number, if it is honest', () => {
    for (const { game } of fairMoves(100)) {
      const { state, layout } = game;
      const verified = verify(writeRecording(game.save()));
      expect(verified).to.eql({ state: { ...state, game: null }, layout, date: null });
    }
  });

  it('is refused if a needless guess survived, or a forced one hit', () => {
    const met = new Set();
    for (const { name, action, allowed, before, game } of fairMoves(200)) {
      if (allowed.includes(before.layout)) continue;
      const { actions } = game.save();
      const forged = writeRecording({ ...before.saved, actions });
      expect(() => verify(forged)).to.throw(
        `Action ${actions.length / 2} of this recording breaks`,
      );
      met.add(`${name} ${action.kind}`);
    }
    expect(met.size).to.equal(4);
  });

  it('is refused if a game of luck is passed off as one', () => {
    const game = new Minesweeper({ level: 'expert', game: 5 });
    game.reveal(8, 15);
    game.play('reveal', game.layout.join('').indexOf('.'));
    const saved = game.save();
    expect(verify(writeRecording(saved)).state.moves).to.equal(2);
    const forged = writeRecording({ ...saved, logic: 'any', guesses: 'fair' });
    expect(refusalOf(() => verify(forged)).key).to.equal('recordingUnfair');
  });

  it('is reviewed as the rule judged it', () => {
    for (const { name, action, game, seed } of fairMoves(150)) {
      if (action.kind !== 'reveal') continue;
      const { recording } = game;
      const moment = finish(review(recording)).find(
        ({ step }) => step === recording.actions.length - 1,
      );
      const kinds = { forced: 'forced', needless: 'needless', doomed: 'mistake' };
      expect(moment?.kind, `game ${seed}`).to.equal(kinds[name]);
    }
  });

  it('blames a loss on a needless guess, with a square that was safe, or on a certain mine', () => {
    const met = new Set();
    for (const { name, action, game, allowed, seed } of fairMoves(300)) {
      if (game.status !== 'lost') continue;
      const { kind, steps } = finish(judgeLoss(game.recording, game.hits.at(-1)));
      met.add(`${name} ${action.kind} ${kind}`);
      expect(kind, `game ${seed}`).to.be.oneOf(
        name === 'needless'
          ? ['needless']
          : action.kind === 'reveal'
            ? ['provable']
            : ['badChord', 'needless'],
      );
      if (kind !== 'needless') continue;
      const [safe] = steps.at(-1).squares;
      expect(allowed.every((layout) => layout[safe] === '.')).to.equal(true);
    }
    expect([...met]).to.include.members(['needless chord needless', 'doomed reveal provable']);
  });
});
