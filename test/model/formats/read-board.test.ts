import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { writeMbf } from '../../../src/model/formats/mbf.js';
import { writeRawvf } from '../../../src/model/formats/replays/write-rawvf.js';
import { LARGEST_FILE, readBoard } from '../../../src/model/formats/read-board.js';
import { writeTextGrid } from '../../../src/model/formats/text-grid.js';
import { Field } from '../../../src/model/board/field.js';
import { checkLayout, gridOf, minesOf } from '../../../src/model/board/layout.js';
import {
  gameIn,
  manglings,
  randomLayout,
  recordings,
  SEEDED,
  unlessRefused,
} from './arbitraries.js';

const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (littleEndian) => (text) => {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  text.split('').forEach((unit, at) => view.setUint16(2 * at, unit.charCodeAt(0), littleEndian));
  return new Uint8Array(view.buffer);
};
const boardAsRawvf = (layout) => writeRawvf({ layout, lives: 0, actions: [] });

describe('a board file', () => {
  const layout = ['X.', '..'];
  const encodings = { 'UTF-8': utf8, 'UTF-16LE': utf16(true), 'UTF-16BE': utf16(false) };
  for (const [name, encode] of Object.entries(encodings)) {
    it(`is read in ${name}, with a byte-order mark`, () => {
      for (const text of ['X.\n..', 'Сапёр 一\r\nX.\r\n..\r\n', boardAsRawvf(layout)]) {
        expect(readBoard(encode(`\ufeff${text}`))).to.deep.equal(layout);
      }
    });
  }

  it('is UTF-8 if it has no mark, so unmarked UTF-16 is refused', () => {
    for (const text of ['X.\n..', 'Сапёр 一\r\nX.\r\n..\r\n', boardAsRawvf(layout)]) {
      expect(readBoard(utf8(text))).to.deep.equal(layout);
      expect(() => readBoard(utf16(true)(text))).to.throw('No board found');
      expect(() => readBoard(utf16(false)(text))).to.throw('No board found');
    }
  });

  it('never loses a first row whose points became an ellipsis in Windows-1252', () => {
    expect(() => readBoard(Uint8Array.of(0x85, ...utf8('\n.X.\nX..')))).to.throw('Line 1 holds');
  });

  it('is read under a title in Windows-1252', () => {
    const bytes = Uint8Array.from('Démineur\nX.\n..', (letter) => letter.charCodeAt(0));
    expect(readBoard(bytes)).to.deep.equal(layout);
  });

  it('is read as text when it only happens to have the length of an MBF file', () => {
    const bytes = utf16(false)('\ufeffX.\n..'.padEnd(2 + 'X'.charCodeAt(0)));
    expect(bytes.length).to.equal(4 + 2 * bytes[3]);
    expect(readBoard(bytes)).to.deep.equal(layout);
  });

  it('is refused when empty, of another kind, or no file at all', () => {
    expect(() => readBoard(' \n')).to.throw('empty');
    expect(() => readBoard(new Uint8Array())).to.throw('empty');
    expect(() => readBoard(Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10))).to.throw('No board');
    for (const value of [undefined, null, 5, {}, new Uint16Array(4)]) {
      expect(() => readBoard(value)).to.throw('a string or a Uint8Array');
    }
  });

  it('is refused over 5 MB', () => {
    const largest = 'X.\n..'.padEnd(LARGEST_FILE);
    expect(readBoard(largest)).to.deep.equal(layout);
    for (const data of [`${largest} `, new Uint8Array(LARGEST_FILE + 1)]) {
      expect(() => readBoard(data))
        .to.throw('larger than 5 MB')
        .with.property('code', 'limit');
    }
  });

  it('is refused in every format when its board is over the limit', () => {
    const wide = randomLayout(2, 101, 5);
    for (const write of [writeTextGrid, writeMbf, boardAsRawvf]) {
      expect(gameIn(write(wide), 101)).to.deep.equal({ layout: wide, recording: null });
      expect(() => gameIn(write(wide), 100))
        .to.throw('not 2 × 101')
        .with.property('code', 'limit');
    }
    expect(() => readBoard('X.\n'.repeat(1001))).to.throw('not 1001 × 2');
  });

  function isSoundOrRefused(bytes) {
    const file = unlessRefused(() => gameIn(Uint8Array.from(bytes)));
    if (!file) return;
    expect(checkLayout(file.layout)).to.deep.equal(file.layout);
    const field = new Field(gridOf(file.layout), file.recording?.lives).lay(minesOf(file.layout));
    let before = 0;
    for (const { kind, square, at } of file.recording?.actions ?? []) {
      expect(field.play(kind, square).length).to.be.above(0);
      expect(Number.isInteger(at) && at >= before).to.equal(true);
      before = at;
    }
  }

  const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(0, ...utf8('0*X.-9 :(\n')));
  const writers = {
    'text grid': (game) => utf8(writeTextGrid(game.layout)),
    'UTF-16 grid': (game) => utf16(true)(`\ufeff${writeTextGrid(game.layout)}`),
    MBF: (game) => writeMbf(game.layout),
    RAWVF: (game) => utf8(writeRawvf(game)),
  };
  for (const [name, write] of Object.entries(writers)) {
    it(`gives a sound game or our own error for a mangled or cut ${name}`, () => {
      const holds = (game, mangle, cut) => {
        const bytes = write(game);
        isSoundOrRefused(mangle(bytes));
        isSoundOrRefused(bytes.slice(0, cut % bytes.length));
      };
      fc.assert(fc.property(recordings(), manglings(anyByte), fc.nat(), holds), SEEDED);
    });
  }

  it('gives a sound game or our own error for any bytes', () => {
    fc.assert(fc.property(fc.array(anyByte, { maxLength: 40 }), isSoundOrRefused), SEEDED);
  });

  // At this length, a pattern that backtracks would not finish.
  it('gets through long runs that invite backtracking', () => {
    const run = (unit) => unit.repeat(1e6 / unit.length);
    const rawvf = boardAsRawvf(layout);
    expect(readBoard(`X${run(' "')}.${run('\r')}..`)).to.deep.equal(layout);
    expect(() => readBoard(`X.${run(',')}\n.,,.`)).to.throw('empty square');
    expect(() => readBoard(run('X'))).to.throw('not 1 × 1000000');
    expect(() => readBoard(run('\u0301\u0316'))).to.throw('No board');
    expect(() => readBoard(`board${run(' ')}x`)).to.throw('No board');
    for (const unit of [' ', '1', ' 1']) {
      expect(() => gameIn(`${rawvf}0 lc ${run(unit)}!`)).to.throw('damaged');
      expect(gameIn(`${rawvf}0${run(unit)}!`).recording).to.equal(null);
    }
  });
});
