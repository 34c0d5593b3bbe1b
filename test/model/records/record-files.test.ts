import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { csvText, exportRecords, importRecords } from '../../../src/model/records/record-files.js';
import { idsIn, newStore, openBook, score } from './store.js';

function sample() {
  const { book } = openBook(newStore());
  book.count('t', 'g1', true);
  return book.add(score('a', { name: 'Zoë' }));
}
const file = exportRecords(sample(), 'mines-game');
const read = (text) => importRecords(text, 'mines-game');

describe('an export', () => {
  it('merges back without doubles', () => {
    const { book } = openBook(newStore());
    expect([book.import(read(file)), book.import(read(file))]).to.deep.equal([2, 0]);
    expect(book.read().fields()).to.deep.equal(sample().fields());
  });

  it('is refused whole if it does not fit, and leaves room for later scores', () => {
    const store = newStore({}, 180);
    const { book } = openBook(store);
    expect(() => book.import(read(file.replace('Zoë', 'Z'.repeat(20))))).to.throw('full');
    book.add(score('b'));
    expect(idsIn(store)).to.deep.equal(['b']);
  });

  it('is read with a BOM, Windows line ends and text around it', () => {
    const pretty = JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n');
    expect(read(`\uFEFFMy scores\r\n${pretty}\r\nThe end\r\n`).fields()).to.deep.equal(
      sample().fields(),
    );
  });

  const refused = {
    'is cut off': file.slice(0, -9),
    'no records of this game': exportRecords(sample(), 'mahjongg-game'),
    'newer version': file.replace('"version":1', '"version":2'),
    'damaged entry': file.replace('5000', '-1'),
    'over 5 MB': ' '.repeat(5 * 2 ** 20 + 1),
  };
  for (const [cause, text] of Object.entries(refused)) {
    it(`is refused with "${cause}"`, () => expect(() => read(text)).to.throw(cause));
  }

  it('gives records or our own error, however it is mangled', () => {
    const isHandled = (at, length, filler) => {
      try {
        return read(file.slice(0, at) + filler + file.slice(at + length)).scores.size <= 1;
      } catch (error) {
        return error.key.startsWith('import');
      }
    };
    const mangling = [fc.nat(file.length), fc.nat(12), fc.oneof(fc.string(), fc.json())];
    fc.assert(fc.property(...mangling, isHandled), { seed: 6, numRuns: 1000 });
  });
});

it('keeps names as text in a CSV file', () => {
  expect(csvText([['=1+1', ' @x', 'a "b", c', 12.5]])).to.equal(
    '\uFEFF"\'=1+1","\' @x","a ""b"", c",12.5\r\n',
  );
});
