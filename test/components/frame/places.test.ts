import { expect } from '@open-wc/testing';
import { USUAL_FIT } from '../../../src/components/frame/fit.js';
import { placesOf } from '../../../src/components/frame/places.js';
import { control } from '../support.js';

const TOOLBAR = 'new restart select scores daily settings help';
const TOOLS = 'undo redo shuffle hint zoomOut zoomIn sound';

function places(fit, { toolbar = TOOLBAR, hasRow = true } = {}) {
  const [first, second] = [toolbar, TOOLS].map((names) =>
    (names.match(/\w+/g) ?? []).map((name) => control(name)),
  );
  const all = Object.entries(placesOf(first, second, { ...USUAL_FIT, ...fit }, hasRow));
  return Object.fromEntries(
    all.map(([place, list]) => [place, list.map(({ name }) => name).join(' ')]),
  );
}

describe('the places of the controls', () => {
  it('has New Game and the tools under the board of a phone, and Daily beside the menu', () => {
    expect(places({})).to.deep.equal({
      row: 'new undo redo shuffle hint',
      pinned: 'daily',
      menu: 'restart select scores settings help',
      small: 'zoomOut zoomIn sound',
    });
  });

  it('has all four of the classic buttons in a wide frame', () => {
    expect(places({ arrangement: 'wide', places: 15 }).row).to.equal(
      'new restart select scores undo redo shuffle hint',
    );
  });

  it('loses no control, and keeps their order, however short the row is', () => {
    const all = `${TOOLBAR} ${TOOLS}`.split(' ');
    for (let count = 1; count < 9; count++) {
      const given = places({ places: count });
      const row = given.row.split(' ');
      expect(row.length).to.be.at.most(count);
      expect(row).to.deep.equal(all.filter((name) => row.includes(name)));
      expect(Object.values(given).join(' ').split(' ')).to.have.members(all);
    }
  });

  it('puts the small tools in sight where the host has hidden all else', () => {
    expect(places({}, { toolbar: '' })).to.include({ row: TOOLS, menu: '', pinned: '' });
  });

  it("has the game's buttons in the menu during a replay", () => {
    expect(places({}, { hasRow: false })).to.include({
      row: '',
      menu: 'new restart select scores settings help',
    });
  });
});
