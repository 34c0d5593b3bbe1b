import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readLink, writeLink } from '../../../src/model/mines/link.js';
import { writeRecording } from '../../../src/model/mines/recording-text.js';
import { writeRawvf } from '../../../src/model/formats/replays/write-rawvf.js';
import { Minesweeper, readReplay, verify } from '../../../src/model/index.js';
import { seededRandom } from '../../../src/model/random.js';
import { fairMoves, resumed } from '../mines/fair-rule.js';
import { playByLogic } from '../solver/players.js';
import { manglings, SEEDED, unlessRefused } from './arbitraries.js';
import { boardOf } from '../race/runs.js';

const KINDS = [
  { start: 'safe-square', logic: 'any', guesses: 'luck' },
  { start: 'safe-square', logic: 'any', guesses: 'fair' },
  { start: 'safe', logic: 'any', guesses: 'fair' },
  { start: 'no-guess', logic: 'any', guesses: 'fair' },
  { start: 'no-guess', logic: 'easy', guesses: 'luck' },
  { start: 'no-guess', logic: 'medium', guesses: 'fair' },
  { start: 'no-guess', logic: 'hard', guesses: 'luck' },
];
const BOARD = boardOf({ layout: ['X..', '...', '..X'], first: 2, lives: 1 });
const letters = fc.constantFrom(...'0123.-_nAz');

function played(kind) {
  const game = new Minesweeper({ level: 'beginner', game: 3, lives: 1, ...kind });
  playByLogic(game, seededRandom(3), { rashness: 30 });
  return game;
}

for (const kind of KINDS) {
  describe(`a game of ${Object.values(kind).join(', ')}`, () => {
    const challenge = { ...BOARD, ...kind };
    const link = writeLink(challenge);
    let game;
    before(() => (game = played(kind)));

    it('has a link, which gives the same rules', () => {
      expect(readLink(`https://example.com/#${link}.`)).to.eql(challenge);
      expect(new Minesweeper({ challenge: link }).state).to.include(kind);
    });

    it('has a link that is refused when it is cut off or mangled', () => {
      for (let length = 2; length < link.length; length++)
        expect(() => readLink(link.slice(0, length))).to.throw('cut off');
      const sameOrRefused = (mangle) => {
        expect(unlessRefused(() => readLink(mangle(link).join(''))) ?? challenge).to.eql(challenge);
      };
      fc.assert(fc.property(manglings(letters), sameOrRefused), SEEDED);
    });

    it('is stored, and opens with the mark of version 3 too', () => {
      const saved = game.save();
      expect(resumed(saved).state).to.eql(game.state);
      expect(resumed({ ...saved, version: 3 }).save()).to.eql(resumed(saved).save());
    });

    it('has a recording of version 2, which verifies unless it is mangled', () => {
      const recording = writeRecording(game.save());
      const isNumbered = kind.start === 'safe-square' && kind.guesses === 'luck';
      const state = { ...game.state, game: isNumbered ? 3 : null };
      expect(recording).to.match(/^r2\.[\w.-]+$/);
      expect(verify(recording)).to.eql({ state, layout: game.layout, date: null });
      const sameOrRefused = (mangle) => {
        const text = mangle(recording).join('');
        expect(!!unlessRefused(() => verify(text))).to.equal(text === recording);
      };
      fc.assert(fc.property(manglings(letters), sameOrRefused), SEEDED);
    });

    it('comes back from RAWVF', () => {
      const file = writeRawvf(game.recording);
      expect(file).to.include(`\nGameStart: ${kind.start} ${kind.logic} ${kind.guesses}\n`);
      const { recording } = readReplay(file);
      expect(verify(recording)).to.eql(verify(writeRecording(game.save())));
    });
  });
}

describe('the formats of extended rules', () => {
  it('still read a link of version 2', () => {
    const { state } = new Minesweeper({ challenge: 'v2.2.1.3.3.2.1.2.4210.BE.328576' });
    expect(state).to.deep.include({
      ...KINDS[5],
      rivals: [{ name: '', status: 'won', elapsedMs: 4210 }],
    });
  });

  it('refuse a link whose rules clash or are unknown, even under a right check', () => {
    for (const change of [
      { start: 'fixed', guesses: 'fair' },
      { start: 'safe', logic: 'hard' },
      { logic: 'evil' },
      { guesses: 'kind' },
      { first: undefined },
    ]) {
      expect(() => readLink(writeLink({ ...BOARD, ...KINDS[0], ...change }))).to.throw('damaged');
    }
  });

  it('bring a fair game whose mines have moved back from RAWVF', () => {
    let moved = 0;
    for (const { game } of fairMoves(60)) {
      if (!game.isFinal || !game.save().firstLayout) continue;
      moved++;
      const file = writeRawvf(game.recording);
      expect(verify(readReplay(file).recording)).to.eql(verify(writeRecording(game.save())));
      for (const damage of ['A', '.', 'é'])
        expect(() => readReplay(file.replace('FirstMines: ', `$&${damage}`))).to.throw('damaged');
    }
    expect(moved).to.be.above(20);
  });

  it('refuse a safe-square recording under another number', () => {
    const forged = writeRecording({ ...played(KINDS[0]).save(), game: 4 });
    expect(() => verify(forged)).to.throw('not those of the board');
  });

  it('leave the older kinds as they were', () => {
    const rules = { start: 'safe', logic: 'any', guesses: 'luck' };
    const game = new Minesweeper({ level: 'beginner', game: 3, ...rules });
    game.reveal(4, 4);
    expect(writeRecording(game.save())).to.equal(
      'r1.numbered.beginner.9.9.safe.0.3.40.0.AQAAIICCIwQAAC.n.4DA.1vtgelhwqrjc8',
    );
    expect(writeRawvf(game.recording)).to.include('\nGameStart: safe\n');
  });
});
