import { expect } from '@open-wc/testing';
import { LARGEST_FILE } from '../../../src/model/formats/read-board.js';
import { readMetadata } from '../../../src/model/mines/recording-text.js';
import { bitPlaces } from '../../../src/model/formats/replays/mvf-bits.js';
import { readBoard, readReplay, verify, writeMbf } from '../../../src/model/index.js';
import { fuzz } from './fuzz.js';
import {
  avf,
  evf,
  gameOf,
  keyDigits,
  LAYOUT,
  mvf,
  oldMvf,
  raw,
  rawvf,
  rmv,
  u16,
  utf8,
  WIN,
  WRITERS,
} from './replay-writers.js';

const won = gameOf(WIN);
const WON = 'reveal63 flag9 chord16 flag11 chord19';
const movesIn = (bytes) =>
  readReplay(bytes)
    .actions.map(({ action, row, column }) => action + (row * 8 + column))
    .join(' ');
const withEvents = (game, change) => ({ ...game, events: change(game.events) });
const UNENDED = { ending: 17 };

describe('a replay', () => {
  for (const [name, write] of Object.entries(WRITERS)) {
    const format = name.split(' ')[0];
    it(`in ${name} gives its game, its trail and a recording that verifies`, () => {
      const replay = readReplay(write(won));
      expect(replay).to.deep.include({
        format,
        layout: LAYOUT,
        player: 'Ada',
        result: 'won',
        elapsedMs: 1300,
        threeBV: 3,
      });
      expect(movesIn(write(won))).to.equal(WON);
      expect(replay.pointer.at(-1)).to.deep.equal({ x: 3.5, y: 2.5, ms: 1300 });
      expect(verify(replay.recording).state).to.include({ status: 'won', elapsedMs: 1300 });
      const { player, clicks, trail } = readMetadata(replay.recording);
      expect([player, clicks]).to.deep.equal(['Ada', 5]);
      expect(trail.map(({ x, y, ms }) => ({ x, y, ms }))).to.deep.equal(replay.pointer);
      expect([...new Set(trail.map(({ buttons }) => buttons))]).to.have.members([0, 1, 2, 3, 4]);
      expect(readBoard(write(won))).to.deep.equal(LAYOUT);
    });

    if (format === 'RAWVF') continue;
    it(`in ${name} is refused, wherever it is cut off before its checksum`, () => {
      const bytes = write(won);
      for (let length = 0; length < bytes.length - 14; length++)
        expect(() => readReplay(bytes.slice(0, length)), `at ${length}`).to.throw();
      expect(() => readReplay(bytes.slice(0, -40))).to.throw(`The ${format} file is cut off.`);
    });
  }

  it('opens nothing while the pointer is off the board', () => {
    const game = withEvents(won, (events) => [
      ['mv', 0, 1, 1],
      ['lc', 0, -20, 8],
      ['lr', 0, -20, 8],
      ...events,
    ]);
    for (const name of ['AVF 0.52', 'RMV 1', 'EVF 3', 'EVF 4', 'MVF 0.96', 'MVF 2007']) {
      expect(movesIn(WRITERS[name](game)), name).to.equal(WON);
      expect(readReplay(WRITERS[name](game)).pointer[1].x, name).to.equal(-1.25);
    }
  });

  it('passes through question marks where the file has them on, but never in EVF', () => {
    const game = gameOf('rc0 rr0 rc0 rr0 rc0 rr0');
    for (const write of [avf, rmv, oldMvf, mvf]) {
      expect(movesIn(write(game, { marks: 1, ...UNENDED }))).to.equal('flag0 flag0');
      expect(movesIn(write(game, UNENDED))).to.equal('flag0 flag0 flag0');
    }
    expect(movesIn(evf(game))).to.equal('flag0 flag0 flag0');
  });

  const NAMES = {
    ' Zoë ': utf8(' Zoë '),
    扫雷: [0xc9, 0xa8, 0xc0, 0xd7],
    Šé: [0x8a, 0xe9],
    '<b>': utf8('<b>\x07'),
  };
  for (const [text, name] of Object.entries(NAMES)) {
    it(`reads the name ${text}`, () => {
      for (const write of [avf, rmv, evf, mvf]) {
        const { player, recording } = readReplay(write(won, { name }));
        expect([player, readMetadata(recording).player]).to.deep.equal([text.trim(), text.trim()]);
      }
    });
  }

  it('thins out a very long trail to fit a recording, and keeps its presses', () => {
    const moves = Array.from({ length: 300_000 }, (_, at) => ['mv', 200, at % 100, 0]);
    const game = withEvents(won, (events) => events.slice(0, 2).concat(moves, events.slice(2)));
    const { trail } = readMetadata(readReplay(evf(game)).recording);
    expect(trail.length).to.be.within(100_000, 120_000);
    expect(trail.some(({ buttons }) => buttons === 3)).to.equal(true);
  });

  it('gets only games or refusals from 6000 mangled files', () => {
    const { read, refused } = fuzz(6000);
    expect(Math.min(read, refused)).to.be.above(600);
  });
});

describe('AVF', () => {
  it('knows the other codes for a release, and Shift', () => {
    const game = gameOf('mv63 lc63 21@63 rc9 145@9 sc16 lr16 rc11 rr11 mc19 193@19');
    expect(movesIn(avf(game))).to.equal(WON);
  });
});

describe('RMV', () => {
  it('adds the first press, which is not stored', () => {
    const { recording } = readReplay(rmv(withEvents(won, (events) => events.slice(1))));
    expect(readMetadata(recording).trail[0].buttons).to.equal(1);
  });

  it('places early flags, wrong ones too', () => {
    const bytes = rmv(gameOf('lr8'), {
      flags: [
        [1, 1],
        [7, 7],
        [1, 1],
      ],
      ...UNENDED,
    });
    expect(movesIn(bytes)).to.equal('flag9 flag63 reveal8');
  });

  it('follows short moves and the square size in version 2, and passes over other records', () => {
    const steps = [raw(28, 5, 0x7f), raw(9, 0, 0), raw(27, 0, 0), raw(28, 5, 0x87)];
    const game = withEvents(gameOf('lc8 lr8', 20), (events) => [...events, ...steps]);
    const { pointer } = readReplay(rmv(game, { version: 2, size: 20, ...UNENDED }));
    expect(pointer.slice(2)).to.deep.equal([
      { x: 17 / 20, y: 29 / 20, ms: 5 },
      { x: 9 / 20, y: 36 / 20, ms: 10 },
    ]);
    expect(movesIn(rmv(withEvents(won, (events) => [raw(0, 1, 2, 3, 4), ...events])))).to.equal(
      WON,
    );
  });

  it('reads a loss, a game with no player, and a name that is said to be UTF-8', () => {
    expect(readReplay(rmv(gameOf('lr0'), { ending: 15, name: null }))).to.include({
      result: 'lost',
      player: '',
    });
    expect(readReplay(rmv(won, { name: [65, 0xe9], isUtf8: true })).player).to.equal('A\ufffd');
  });
});

describe('EVF', () => {
  it('works out the codes that only say that a button changed', () => {
    const game = gameOf('10@63 10@63 8@9 lc16 9@16 lr16 11@16 11@11 11@11 12@19 12@19', 30);
    for (const version of [3, 4]) expect(movesIn(evf(game, { version, size: 30 }))).to.equal(WON);
    expect(movesIn(evf(gameOf('lc63 lr63 rc9 rr9 9@16 lr16')))).to.equal('reveal63 flag9 chord16');
  });

  it('may end with no checksum', () => {
    expect(movesIn(evf(won, { end: 255 }))).to.equal(WON);
  });

  it('passes over what version 4 says besides, but counts its time', () => {
    const remarks = [
      raw(81, 1),
      raw(121, 2, 0, 0),
      raw(200, 3, Array(10).fill(0)),
      raw(201, 4, 0, 0, 65, 0),
      raw(255, u16(60_000)),
      raw(255, u16(60_000)),
    ];
    const game = withEvents(won, (events) => events.toSpliced(2, 0, ...remarks));
    expect(readReplay(evf(game, { version: 4, summary: 0x88, keys: 2 }))).to.include({
      player: 'Ada',
      elapsedMs: 121_310,
    });
  });

  it('plays every mode that differs only in how the mines were laid, as RMV does', () => {
    for (const mode of [0, 1, 3, 4, 5, 6, 7, 8, 9, 10])
      for (const write of [evf, rmv]) expect(movesIn(write(won, { mode }))).to.equal(WON);
  });
});

describe('MVF', () => {
  it('0.96 stops at a time that falls or passes the clock, and lets go of the buttons', () => {
    for (const ms of [0, 9000]) {
      const game = withEvents(gameOf('mv0 lc8 lr10'), (events) =>
        events.with(2, ['lr', ms, 40, 24]),
      );
      expect(movesIn(oldMvf(game, { clockMs: 5000 }))).to.equal('reveal8');
    }
  });

  it('orders the bits of a record by its key', () => {
    expect(bitPlaces(56766, 5).slice(0, 6)).to.deep.equal([0, 3, 9, 17, 27, 30]);
  });

  it('reads the density and UPK modes, and a key whose digits run over', () => {
    const key = [...Array(65536).keys()].find((each) => /^(.{8})*10{7}/.test(keyDigits(each, 6)));
    for (const mode of [2, 3]) expect(movesIn(mvf(won, { version: '7', mode, key }))).to.equal(WON);
  });
});

describe('a replay that cannot be played', () => {
  const patched = (bytes, at, ...values) => (bytes.set(values, at), bytes);
  const adding = (event) => withEvents(won, (events) => events.toSpliced(2, 0, event));
  const REFUSED = [
    [avf(won, { version: 60 }), 'version of AVF cannot be read: 60'],
    [rmv(won, { version: 3 }), 'version of RMV cannot be read: 3'],
    [evf(won, { version: 5 }), 'No board found'],
    [mvf(won, { version: '8' }), 'version of MVF cannot be read: Funny Mode'],
    [mvf(won, { version: '9' }), 'version of MVF cannot be read: 57'],
    [oldMvf(won, { last: 0x35 }), 'version of MVF cannot be read: < 0.96'],
    [oldMvf(gameOf('lc8 lr8'), { clockMs: 300_000 }), 'MVF file is cut off'],
    [rmv(won, { mode: 2 }), 'RMV game was played in a cheat mode'],
    [mvf(won, { mode: 4 }), 'MVF game was played in a cheat mode'],
    [evf(won, { mode: 11 }), 'recursive chords (mode 11)'],
    [evf(won, { mode: 17 }), 'unknown mode, 17'],
    [evf(won, { size: 0 }), 'gives its squares no size'],
    [avf(adding([7, 100, 0, 0])), 'AVF file has an unknown event code, 7'],
    [rmv(adding(raw(28, 0, 0))), 'RMV file has an unknown event code, 28'],
    [rmv(adding(raw(0, 0, 0, 0, 0)), { version: 2 }), 'RMV file has an unknown event code, 0'],
    [evf(adding([13, 100, 0, 0])), 'EVF file has an unknown event code, 13'],
    [evf(adding(raw(150, 0)), { version: 4 }), 'EVF file has an unknown event code, 150'],
    [patched(avf(won), 10, 9), 'row 9, column 1 is off the 8 × 8 board'],
    [patched(avf(won), 10, 0), 'row 0, column 1 is off'],
    [patched(avf(won), 10, 1, 2), 'row 1, column 2 is listed twice'],
    [patched(evf(won), 5, 0, 11), 'No board found'],
    [patched(rmv(won), 22, 255, 255, 255, 255), 'RMV file is cut off'],
    [rmv(gameOf('lr8')), 'says that the game was won'],
    [evf(gameOf('lc0 lr0'), { summary: 0x80 }), 'says that the game was won'],
    [rmv(won, { ending: 15 }), 'says that the game was lost'],
    [rmv(won, UNENDED), 'says that the game was given up'],
    [rawvf(gameOf('mv8')), 'a board, but no game'],
    [writeMbf(LAYOUT), 'a board, but no game'],
    [avf({ ...won, layout: LAYOUT.map((row) => row.padEnd(101, '.')) }), 'not 8 × 101'],
    [new Uint8Array(LARGEST_FILE + 1), 'larger than 5 MB'],
  ];
  it('still gives its board if only its mode is at fault', () => {
    const files = [2, 11, 17].flatMap((mode) => [evf(won, { mode }), rmv(won, { mode })]);
    for (const bytes of [...files, mvf(won, { mode: 4 })])
      expect(readBoard(bytes)).to.deep.equal(LAYOUT);
  });

  REFUSED.forEach(([bytes, message], index) => {
    it(`is refused by name (${index + 1}): ${message}`, () =>
      expect(() => readReplay(bytes)).to.throw(message));
  });
});

describe('MBF as hex', () => {
  it('is read as people paste it', () => {
    const texts = [
      '03 02 00 02 02 00 00 01',
      '\ufeffMy board\r\n\r\n03 02 00 02\r\n02 00 00 01\r\n',
      '0x03,0X02,0x00,0x02,0x02,0x00,0x00,0x01',
    ];
    for (const text of texts) expect(readBoard(text)).to.deep.equal(['..X', 'X..']);
    expect(readBoard('0A 02 00 01 09 01')).to.deep.equal(readBoard('0a 02 00 01 09 01'));
  });

  it('says when it is cut off, and leaves a grid of digits a grid', () => {
    expect(() => readBoard('03 02 00 02 02 00')).to.throw('MBF file is cut off');
    expect(readBoard('X1\n11\n00\n00\n00\n00')).to.have.length(6);
  });
});
