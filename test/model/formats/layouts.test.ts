import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Mahjongg, readLayouts } from '../../../src/model/index.js';
import { randomSpots, spotLists, spotNames, spotsInPicture } from '../mahjongg/pictures.js';
import { manglings, unlessRefused } from './arbitraries.js';
import { gnome, kmahjongg, kmahjonggOld, kyodai, mah, mahBoard } from './layout-writers.js';

const SEEDED = { seed: 34, numRuns: 60 };
const NAME = 'Tür 塔';
const SOME = randomSpots(40, 1);

const at = (row, column, layer = 0) => ({ row, column, layer });
const inRow = (count) => Array.from({ length: count }, (_, column) => at(0, column));
const utf16 = (text) =>
  new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);

const DRESSES = {
  'as bytes': (text) => new TextEncoder().encode(text),
  'in UTF-16': utf16,
  'with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'with blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'with spaces round its lines': (text) => text.replace(/^.+$/gm, '  $& '),
  'under a title': (text) => `My layout\n\n${text}`,
  'in a code block': (text) => `\`\`\`\n${text}\n\`\`\`\n`,
};

for (const [format, write] of Object.entries({ kmahjonggOld, kmahjongg, kyodai, mah, gnome })) {
  describe(`a layout file: ${format}`, () => {
    it('gives the name and every tile', () => {
      const property = fc.property(spotLists(), (spots) => {
        const [{ name, layout }, ...others] = readLayouts(write(spots, NAME));
        expect([name, others]).to.deep.equal([NAME, []]);
        expect(spotNames(spotsInPicture(layout))).to.deep.equal(spotNames(spots));
      });
      fc.assert(property, SEEDED);
    });

    it('loses its margins', () => {
      const spots = [at(2.5, 3, 1), at(2.5, 4, 1), at(3, 6.5, 1), at(2.5, 3.5, 2)];
      expect(readLayouts(write(spots, NAME))[0].layout).to.equal('[][]...()/.[]');
    });

    for (const [dress, put] of Object.entries(DRESSES))
      it(`is read alike ${dress}`, () => {
        const text = write(SOME, NAME);
        expect(readLayouts(put(text))).to.deep.equal(readLayouts(text));
      });

    it('is refused wherever it is cut off', () => {
      const text = write(SOME, NAME).trimEnd();
      for (let end = 40; end < text.length; end += 37)
        expect(() => readLayouts(text.slice(0, end)), `${end}`).to.throw('cut off');
    });

    it('names the layout and its fault', () => {
      const read = (spots) => () => readLayouts(write(spots, 'Odd one'));
      expect(read(inRow(5))).to.throw('“Odd one”: A layout needs an even number of tiles, not 5');
      expect(read(inRow(2))).to.throw('4 to 300 tiles, not 2');
      expect(read([...inRow(3), at(0.5, 2.5)])).to.throw('overlap in layer 1');
      expect(read([0, 1, 2, 3].map((layer) => at(0, 0, layer)))).to.throw('cannot be cleared');
    });

    it('is refused in words, or can be played, whatever is done to it', () => {
      const edits = manglings(fc.constantFrom(...'0129.-e ,\n"[]{}<>/#w'));
      const property = fc.property(spotLists(30), edits, (spots, mangle) => {
        const text = mangle(write(spots, NAME)).join('');
        for (const { layout } of unlessRefused(() => readLayouts(text)) ?? [])
          expect(new Mahjongg({ layout }).state.pairs).to.be.above(0);
      });
      fc.assert(property, { ...SEEDED, numRuns: 300 });
    });
  });
}

describe('layout files', () => {
  const inMap = (body) => `<mahjongg><map name="A &amp; B">${body}</map></mahjongg>`;
  const withMap = (map) => JSON.stringify([{ name: 'A', map }]);

  it("have Mah's runs of tiles, and its bare list of boards", () => {
    const map = JSON.parse('[[0, [[0, [[0, 3], 8]], [3, 2]]], [1, [[0, 1]]]]');
    expect(readLayouts(withMap(map))).to.deep.equal([{ name: 'A', layout: '[][][]..[] ..()/.[]' }]);
  });

  it("have GNOME's rows, columns, blocks and layers", () => {
    const body = `<row right="2"/><column x="4" top="0.5" bottom="1.5"/><!-- a roof -->
      <layer z="1"><block left="0.5" right="1.5" bottom="1"/><tile z="2" x="1"/></layer>`;
    expect(readLayouts(inMap(body))).to.deep.equal([
      { name: 'A & B', layout: '[][][]..() ........()/.[][] .[][]/..[]' },
    ]);
  });

  it('give all of their layouts, in order', () => {
    const boards = [4, 6, 8].map((count) => mahBoard(inRow(count), `Row of ${count}`));
    const names = readLayouts(JSON.stringify({ mah: '1.0', boards })).map(({ name }) => name);
    expect(names).to.deep.equal(['Row of 4', 'Row of 6', 'Row of 8']);
  });

  it('give a name on one short line, which turns no text round it', () => {
    const nameOf = (name) => readLayouts(mah(inRow(4), name))[0].name;
    expect(nameOf(' <b>A\n\u202eB</b> ')).to.equal('<b>A B</b>');
    expect(nameOf('🀄'.repeat(500))).to.equal('🀄'.repeat(40));
    expect(nameOf(7)).to.equal('');
  });

  it("leave Kyodai's author out of the name, whatever spaces part them", () => {
    const text = kyodai(inRow(4), 'Ruby row').replace(' by ', '\u00a0by\u00a0');
    expect(readLayouts(text)[0].name).to.equal('Ruby row');
  });

  const faults = {
    'No layout found': ['Dear diary', '<mahjongg></mahjongg>', '{"boards": []}'],
    'version of KMahjongg cannot be read: 2.0': ['kmahjongg-layout-v2.0\n1.1.1.1.'],
    'version of Kyodai cannot be read: 9.0': ['Kyodai 9.0\nA\n1010'],
    'has 10 cells, but its size calls for 8': ['kmahjongg-layout-v1.1\nw8\nh1\nd1\n1.1.1.1...'],
    'has “left” where the place of a tile belongs': [
      inMap('<tile x="left"/>'),
      withMap([[0, [[0, 'left']]]]),
    ],
    'has “0.25” where': [inMap('<tile x="0.25"/>')],
    'at most 20 rows, 30 columns and 10 layers': [
      inMap('<row right="31"/>'),
      inMap('<row right="2"/><tile z="1000000000"/>'),
    ],
    '4 to 300 tiles': [
      inMap('<block right="1000000000" bottom="1000000000"/>'),
      withMap([[0, [[0, [[0, 1e15]]]]]]),
    ],
    'at most 500 layouts': [JSON.stringify(Array(501).fill(mahBoard(inRow(4), 'A')))],
  };
  for (const [words, files] of Object.entries(faults))
    it(`are refused with “${words}”`, () => {
      for (const file of files) expect(() => readLayouts(file), file).to.throw(words);
    });
});
