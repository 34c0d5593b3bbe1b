import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readMetadata, writeRecording } from '../../../src/model/mines/recording-text.js';
import { writeRawvf } from '../../../src/model/formats/replays/write-rawvf.js';
import { Minesweeper, readReplay } from '../../../src/model/index.js';
import { Round } from '../../../src/model/mines/round.js';
import { MOST_MOVES, MOST_WASTED_PRESSES } from '../../../src/model/mines/trail-recorder.js';
import { recordedGame } from '../../../src/model/mines/verify.js';
import { anyOptions } from '../mines/play.js';
import { layouts, SEEDED, unlessRefused } from './arbitraries.js';
import { gameOf, rawvf, rmv, WIN, WRITERS } from './replay-writers.js';

const exported = (game) => writeRecording(game.save(), game.metadata);
const rawvfOf = (text) =>
  writeRawvf({ ...recordedGame(text).recording, metadata: readMetadata(text) });
const reopened = (text) => readReplay(rawvfOf(text)).recording;
const eventsIn = (text) => rawvfOf(text).split('Events:\n')[1].trim().split('\n');

function contentOf(text) {
  const { recording, state, measures } = recordedGame(text);
  const { actions } = recording;
  return { actions, state, threeBV: measures.threeBV, ...readMetadata(text) };
}

function timedGame(options) {
  const clock = { ms: 0 };
  return [new Minesweeper({ ...options, now: () => clock.ms }), clock];
}

describe('a game saved as RAWVF and opened again', () => {
  const share = fc.integer({ min: -10, max: 110 }).map((percent) => percent / 100);
  const steps = fc.array(
    fc.record({
      x: share,
      y: share,
      buttons: fc.constantFrom(0, 0, 1, 2, 3, 4),
      click: fc.constantFrom('reveal', 'chord', 'flag', 'mark', 'mark', 'again', 'again', '', ''),
      by: fc.constantFrom('pointer', 'pointer', 'key'),
      wait: fc.oneof(fc.nat(10), fc.nat(3000)),
      event: fc.constantFrom(...Array(20).fill(''), 'reload', 'pause', 'restart'),
    }),
    { maxLength: 80, size: 'max' },
  );

  it('has the same figures and pointer, however it was played', () => {
    const seen = new Set();
    const isTheSame = (options, all) => {
      const [begun, clock] = timedGame(options);
      let game = begun;
      let square = 0;
      const within = (part, count) => Math.max(0, Math.min(count - 1, Math.floor(part * count)));
      for (const { x, y, buttons, click, by, wait, event } of all) {
        const { rows, columns } = options;
        clock.ms += wait;
        if (event === 'reload') game = Round.restore(game.save(), () => clock.ms);
        if (event === 'restart') game.restart();
        game[event === 'pause' ? 'pause' : 'resume']();
        if (by === 'pointer') game.follow({ x: x * columns, y: y * rows, buttons });
        if (click !== 'again') square = game.squareAt(within(y, rows), within(x, columns));
        if (click === 'mark' || click === 'again') game.cycleMark(square);
        else if (click) game.play(click, square);
      }
      fc.pre(!!game.layout && game.progress.actions.length > 0);
      const text = exported(game);
      const { clicks, wasted } = game.measures;
      expect(contentOf(reopened(text))).to.deep.include({ ...contentOf(text), clicks, wasted });
      for (const word of rawvfOf(text).split(/\s/)) seen.add(word);
    };
    fc.assert(fc.property(anyOptions, steps, isTheSame), SEEDED);
    expect([...seen]).to.include.members(['mv', 'mt', 'mc', 'UnrecordedClicks:', 'won', 'boom']);
  });

  it("has the same figures and pointer, whatever another program's mouse did", () => {
    const pixel = fc.integer({ min: -5, max: 100 });
    const code = fc.constantFrom('mv', 'lc', 'lr', 'rc', 'rr', 'rc', 'mc', 'mr', 'sc', 'mt');
    const events = fc.array(fc.tuple(code, fc.integer({ min: -50, max: 400 }), pixel, pixel), {
      maxLength: 80,
      size: 'max',
    });
    const headers = fc.subarray(['Marks: On', 'SuperClick: On', 'SquareSize: 37', 'ExtraLives: 3']);
    const isTheSame = (layout, list, header) => {
      let ms = 0;
      const timed = list.map(([name, wait, x, y]) => [name, (ms += wait), x, y]);
      const body = new TextDecoder().decode(rawvf({ layout, events: timed }));
      const text = unlessRefused(() => readReplay([...header, body].join('\n')).recording);
      fc.pre(!!text);
      expect(contentOf(reopened(text))).to.deep.equal(contentOf(text));
    };
    fc.assert(fc.property(layouts(5), events, headers, isTheSame), SEEDED);
  });

  for (const [name, write] of Object.entries(WRITERS)) {
    it(`keeps the clicks without effect of ${name}`, () => {
      const game = gameOf(WIN.replace('rc9', 'lc62 lr62 mc16 mr16 lc61 lr61 rc60 rr60 rc9'));
      const { recording } = readReplay(write(game));
      const wasted = { reveal: 2, chord: 1, flag: 1 };
      expect(readMetadata(recording)).to.deep.include({ clicks: 9, wasted });
      expect(reopened(recording)).to.equal(recording);
    });
  }

  it('keeps flags that stood before the game', () => {
    const flags = [1, 7, 1].map((at) => [at, at]);
    const { recording } = readReplay(rmv(gameOf('lr8'), { flags, ending: 17 }));
    expect(reopened(recording)).to.equal(recording);
  });

  it('keeps a total of clicks whose kinds are not known', () => {
    const game = new Minesweeper({ layout: 'X.. ... ..X' });
    game.reveal(0, 1);
    const old = Round.restore({ ...game.save(), clicks: 9 });
    const wasted = { reveal: 0, chord: 0, flag: 0 };
    expect(readMetadata(reopened(exported(old)))).to.deep.include({ clicks: 9, wasted });
  });

  it('follows the actions where a trail plays another game', () => {
    const game = new Minesweeper({ layout: 'X.. ... ..X' });
    game.reveal(0, 1);
    const trail = [1, 0].map((buttons) => ({ x: 0, y: 0, ms: 0, buttons }));
    const text = writeRecording(game.save(), { player: '', clicks: 1, trail });
    expect(eventsIn(text)).to.deep.equal(['0.000 lc 2 1 (24 8)', '0.000 lr 2 1 (24 8)']);
  });
});

describe('the trail of a game in play', () => {
  const layout = 'X... .... ...X';

  it('has each press from where and when it began, and no wandering before the clock starts', () => {
    const [game, clock] = timedGame({ layout });
    const point = (x, y, buttons) => ((clock.ms += 100), game.follow({ x, y, buttons }));
    for (const x of [3, 2, 1.25]) point(x, 0.5, 0);
    point(1.25, 0.5, 1);
    point(1.25, 0.5, 0);
    game.reveal(0, 1);
    point(0.75, 0.5, 2);
    game.toggleFlag(0, 0);
    point(1.5, 0.5, 3);
    point(1.5, 0.5, 0);
    game.chord(0, 1);
    point(3.5, 0.5, 1);
    point(5, 0.5, 1);
    point(5, 0.5, 0);
    expect(eventsIn(exported(game))).to.deep.equal([
      ...['0.000 mv 2 1 (20 8)', '0.000 lc 2 1 (20 8)', '0.000 lr 2 1 (20 8)'],
      ...['0.100 mv 1 1 (12 8)', '0.100 rc 1 1 (12 8)', '0.200 rr 2 1 (24 8)'],
      ...['0.200 mc 2 1 (24 8)', '0.300 mr 2 1 (24 8)'],
      ...['0.400 lc 4 1 (56 8)', '0.500 mv 6 1 (80 8)', '0.600 lr 6 1 (80 8)'],
    ]);
  });

  it('is in no saved game, stands still in a pause, and begins anew on a restart', () => {
    const [game] = timedGame({ layout });
    game.follow({ x: 1.5, y: 0.5, buttons: 0 });
    game.reveal(0, 1);
    const [plain] = timedGame({ layout });
    plain.reveal(0, 1);
    expect(game.save()).to.deep.equal(plain.save());
    const before = exported(game);
    game.pause();
    game.follow({ x: 2, y: 2, buttons: 0 });
    expect(exported(game)).to.equal(before);
    game.restart();
    expect(game.metadata).to.equal(undefined);
  });

  it('stays within its bounds, and still counts every click', () => {
    const [game, clock] = timedGame({ layout });
    game.reveal(0, 1);
    const clicks = MOST_WASTED_PRESSES + 500;
    for (let move = 0; move < 10 * clicks; move++) {
      clock.ms += 50;
      game.follow({ x: 1 + (move % 16) / 16, y: 0.5, buttons: +(move % 10 === 8) });
      if (move % 10 === 9) game.reveal(0, 1);
    }
    const { trail, ...counted } = readMetadata(reopened(exported(game)));
    const presses = trail.filter(({ buttons }, at) => buttons && !trail[at - 1]?.buttons).length;
    expect(presses).to.equal(MOST_WASTED_PRESSES + 1);
    expect(trail.length - 2 * presses).to.be.within(MOST_MOVES / 4, MOST_MOVES);
    expect(counted.wasted).to.deep.equal({ reveal: clicks, chord: 0, flag: 0 });
  });
});
