import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { aimingMouse, chordingMouse } from '../../src/components/dom/mouse.js';
import { Presses } from '../../src/components/dom/presses.js';

const SIDE = 48;
const HOLD_MS = 350;
const TILES = { holdMs: undefined, mouse: aimingMouse };
const { setTimeout: realSet, clearTimeout: realClear } = window;

/** A row of squares, played by steps of `[type, pointer, x, options]` or milliseconds to wait. */
function play(steps, surface = {}) {
  const board = new EventTarget();
  const acts = [];
  const timers = new Map();
  let [now, lastTimer, shown] = [0, 0, undefined];
  new Presses(board, {
    targetAt: ({ x }) => (x < 0 ? undefined : Math.floor(x / SIDE)),
    boxOf: (square) => new DOMRect(square * SIDE, 0, SIDE, SIDE),
    act: (gesture, square) => acts.push(`${gesture} ${square}`),
    show: (press) => (shown = press),
    holdMs: () => HOLD_MS,
    mouse: chordingMouse,
    ...surface,
  });
  const wait = (ms) => {
    now += ms;
    for (const [id, { due, call }] of timers) if (due <= now && timers.delete(id)) call();
  };
  const send = ([type, pointerId, clientX, options]) => {
    const init = { pointerId, clientX, clientY: SIDE / 2, pointerType: 'touch', ...options };
    board.dispatchEvent(new PointerEvent(`pointer${type}`, init));
  };
  Object.assign(window, {
    setTimeout: (call, ms) => timers.set(++lastTimer, { call, due: now + ms }) && lastTimer,
    clearTimeout: (id) => timers.delete(id),
  });
  try {
    for (const step of [...steps, 10 * HOLD_MS]) (Array.isArray(step) ? send : wait)(step);
  } finally {
    Object.assign(window, { setTimeout: realSet, clearTimeout: realClear });
  }
  expect(shown, 'what is left pressed').to.equal(undefined);
  return acts;
}

const middle = (square) => (square + 0.5) * SIDE;
const down = (id, square, options?) => ['down', id, middle(square), options];
const up = (id, square, options?) => ['up', id, middle(square), options];
const tap = (id, square, options?) => [down(id, square, options), up(id, square, options)];

const squares = fc.integer({ min: 3, max: 20 });
const sweeps = fc
  .tuple(fc.integer({ min: 25, max: 120 }), fc.constantFrom(-1, 1))
  .map(([length, sign]) => length * sign);

/** Taps of two thumbs, each of which may land before the last lifts. One of them rolls far. */
const typing = fc
  .array(fc.record({ square: squares, overlaps: fc.boolean(), roll: fc.nat(20) }), { minLength: 1 })
  .map((taps) => {
    const steps = [];
    let lift = [];
    taps.forEach(({ square, overlaps, roll }, index) => {
      const id = index % 2;
      const x = middle(square) + (id ? roll : -roll / 2);
      const land = [down(id, square), ['move', id, x]];
      steps.push(...(overlaps ? [...land, 30, ...lift] : [...lift, 30, ...land]), 70);
      lift = [['up', id, x]];
    });
    return { steps: [...steps, ...lift], acts: taps.map(({ square }) => `click ${square}`) };
  });

/** The browser may take it over at any point. It may also end where it began. */
const pan = fc
  .tuple(squares, sweeps, fc.constantFrom('taken at once', 'taken', 'returns'))
  .map(([square, sweep, end]) => ({
    steps: [
      down(0, square),
      ...(end === 'taken at once' ? [] : [['move', 0, middle(square) + sweep], 500]),
      ...(end === 'returns' ? [['move', 0, middle(square)], up(0, square)] : [['cancel', 0, 0]]),
    ],
    acts: [],
  }));

/** One finger may stay still, and both may wait before they move. */
const pinch = fc
  .tuple(squares, squares, sweeps, fc.integer({ min: -60, max: 60 }), fc.nat(900), fc.boolean())
  .map(([a, b, far, near, pause, isReversed]) => {
    const ends = [
      [0, middle(a) + far],
      [1, middle(b) + near],
    ];
    if (isReversed) ends.reverse();
    const all = (type) => ends.map((end) => [type, ...end]);
    return { steps: [down(0, a), 40, down(1, b), pause, ...all('move'), ...all('up')], acts: [] };
  });

describe('Presses', () => {
  it('never takes a lone finger for a palm, however wide it is said to be', () => {
    const wide = { width: 126, height: 126 };
    expect(play(tap(1, 3, wide))).to.deep.equal(['click 3']);
    expect(play([down(1, 3, wide), HOLD_MS, up(1, 3, wide)])).to.deep.equal(['hold 3']);
  });

  it("does nothing for a pen's eraser, or a mouse's Back and Forward", () => {
    const press = (pointerType, button, buttons) => [
      down(1, 3, { pointerType, button, buttons }),
      up(1, 3, { pointerType, button }),
    ];
    for (const surface of [{}, TILES]) {
      const steps = [press('pen', 5, 32), press('mouse', 3, 8), press('mouse', 4, 16)].flat();
      expect(play(steps, surface)).to.deep.equal([]);
      expect(play(press('pen', 0, 1), surface)).to.deep.equal(['click 3']);
    }
  });

  it('digs once for a click during which Back is pressed and let go', () => {
    const mouse = (type, button, buttons) => [
      type,
      1,
      middle(3),
      { pointerType: 'mouse', button, buttons },
    ];
    const held = [mouse('down', 0, 1), mouse('move', 3, 9), mouse('move', 3, 1)];
    expect(play([...held, ['cancel', 1, 0]])).to.deep.equal([]);
    expect(play([...held, mouse('up', 0, 0)])).to.deep.equal(['click 3']);
  });

  for (const [name, surface] of Object.entries({ squares: {}, tiles: TILES })) {
    it(`acts once on each tap on ${name}, in order, and on no pan or pinch`, () => {
      const rests = fc.constantFrom([], [down(9, -1)], [down(9, 1, { width: 150 })]);
      const gestures = fc.array(fc.oneof(typing, pan, pinch), { minLength: 1 });
      const property = fc.property(rests, gestures, (rest, parts) => {
        const steps = [...rest, ...parts.flatMap((part) => part.steps), up(9, 1)];
        expect(play(steps, surface)).to.deep.equal(parts.flatMap(({ acts }) => acts));
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    });
  }

  it('takes two fingers that both move a little for a pinch', () => {
    const moves = [
      ['move', 0, middle(1) - 14],
      ['move', 1, middle(3) + 14],
    ];
    expect(play([down(0, 1), down(1, 3), ...moves, up(0, 1), up(1, 3)])).to.deep.equal([]);
  });

  it('calls off a tap that slides off its square', () => {
    const steps = [
      ['down', 0, 40],
      ['move', 0, 56],
      ['up', 0, 56],
    ];
    expect(play(steps)).to.deep.equal([]);
  });

  it('keeps a long press that the other thumb taps across', () => {
    const steps = [down(0, 1), 300, down(1, 3), 100, up(1, 3), up(0, 1)];
    expect(play(steps)).to.deep.equal(['click 3', 'hold 1']);
  });

  it('takes a slow tap on a tile, but not a finger that rests through another tap', () => {
    expect(play([down(0, 1), 900, up(0, 1)], TILES)).to.deep.equal(['click 1']);
    expect(play([down(0, 1), 900, ...tap(1, 3), up(0, 1)], TILES)).to.deep.equal(['click 3']);
  });

  it('ignores the hand that holds a pen, whichever lands first', () => {
    const pen = { pointerType: 'pen' };
    const steps = [down(0, 5), down(1, 1, pen), ...tap(2, 6), up(1, 1, pen), 900, up(0, 5)];
    expect(play(steps)).to.deep.equal(['click 1']);
  });

  it('forgets a finger whose release was lost', () => {
    const primary = { isPrimary: true };
    expect(play([down(0, 1, primary), ...tap(1, 3, primary)])).to.deep.equal(['click 3']);
  });

  it('gives a tile the click that ends just past its edge, but not one dragged away', () => {
    const releasedAt = (x) => {
      const mouse = { pointerType: 'mouse' };
      return play([down(1, 0, { ...mouse, buttons: 1 }), ['up', 1, x, mouse]], TILES);
    };
    expect([releasedAt(SIDE + 4), releasedAt(SIDE + 20)]).to.deep.equal([['click 0'], []]);
  });
});
