import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Mahjongg } from '../../../src/model/index.js';
import { MahjonggBoard } from '../../../src/components/mahjongg/mahjongg-board.js';
import { MahjonggTile } from '../../../src/components/mahjongg/mahjongg-tile.js';
import { define } from '../../../src/components/dom/define.js';
import { mount, t } from '../support.js';

define({ 'mahjongg-tile': MahjonggTile });

function mountBoard(view, layout) {
  const { pile, tiles } = new Mahjongg({ game: 7, layout });
  return mount(MahjonggBoard, { view: { t, pile, tiles, selected: null, ...view } });
}

describe('<mahjongg-board>', () => {
  it('names each tile, whether it is free, and its place', async () => {
    const labels = (await mountBoard()).all('mahjongg-tile').map((tile) => tile.ariaLabel);
    expect(labels).to.have.length(84);
    expect(labels.slice(0, 2)).to.deep.equal([
      'Dots 5, free, row 1, column 1',
      'Bamboo 7, blocked, row 1, column 2',
    ]);
  });

  it('spreads the flowers and seasons on a cleared table, and on no other', async () => {
    const cleared = await mountBoard({ tiles: new Map(), asText: true });
    expect(cleared.find('.fan').innerText.match(/\w+/g).join(' ')).to.equal(
      'F1 F2 F3 F4 S1 S2 S3 S4',
    );
    expect((await mountBoard()).all('.fan')).to.have.length(0);
  });

  it('shows and says nothing of a face that is down', async () => {
    const { find, all } = await mountBoard({ faceDown: true });
    expect([all('svg').length, find('mahjongg-tile').ariaLabel]).to.deep.equal([
      0,
      'row 1, column 1',
    ]);
  });

  it('says the layer of a tile in a pile, and nothing of one that is hidden', async () => {
    const { all } = await mountBoard({}, 'turtle');
    const named = all('mahjongg-tile[aria-label]');
    expect([
      all('mahjongg-tile').length,
      named.length,
      all('mahjongg-tile svg').length,
    ]).to.deep.equal([144, 88, 88]);
    expect(named.map((tile) => tile.ariaLabel).join()).to.contain('free, layer 5, row 4, column 7');
  });

  it('reaches every free tile of a pile by J', async () => {
    const { element, all } = await mountBoard({}, 'butterfly');
    const reached = new Set();
    element.focus();
    for (let left = all('.free').length; left; left--) {
      await sendKeys({ press: 'j' });
      reached.add(element.shadowRoot.activeElement);
    }
    expect([...reached]).to.have.members(all('.free'));
  });

  it('has every face of a deal in its first drawing', async () => {
    const { element, all } = await mountBoard();
    const { pile, tiles } = new Mahjongg({ game: 8, layout: 'turtle' });
    element.view = { ...element.view, pile, tiles };
    element.performUpdate();
    expect(all('mahjongg-tile svg')).to.have.length(88);
  });

  it('describes its keys', async () => {
    const { find } = await mountBoard();
    const id = find('[role=grid]').getAttribute('aria-describedby');
    expect(find(`#${id}`).textContent).to.contain('M: its match');
  });

  it('names each kind of free tile once for A, and those that can be taken first', async () => {
    const { element, heard } = await mountBoard();
    element.focus();
    await sendKeys({ press: 'a' });
    expect(heard).to.deep.equal([
      [
        'board-say',
        'Two each: Bamboo 3, Characters 2, Characters 4. One each: Bamboo 2, Bamboo 5, Bamboo 6, ' +
          'Characters 3, Characters 6, Dots 1, Dots 3, Dots 4, Dots 5, Dots 7.',
      ],
    ]);
  });

  it('goes to the match for M, and says when there is none', async () => {
    const { element, heard } = await mountBoard();
    element.focus();
    for (const press of ['m', 'j', 'j', 'j', 'm']) await sendKeys({ press });
    expect(heard).to.deep.equal([['board-say', 'No free match']]);
    expect(element.shadowRoot.activeElement.ariaLabel).to.equal(
      'Characters 4, free, row 5, column 1',
    );
  });

  it('gives no face away by A or M while the faces are down', async () => {
    const { element, heard } = await mountBoard({ faceDown: true });
    element.focus();
    for (const press of ['a', 'm']) await sendKeys({ press });
    expect([heard, element.shadowRoot.activeElement.ariaLabel]).to.deep.equal([
      [],
      'row 1, column 1',
    ]);
  });

  it('follows the screen in keys and names when turned, and the pile in events', async () => {
    const { element, heard } = await mountBoard({ isTurned: true });
    element.focus();
    for (const press of ['ArrowDown', 'Enter']) await sendKeys({ press });
    expect(element.shadowRoot.activeElement.ariaLabel).to.contain('blocked, row 2, column 1');
    expect(heard).to.deep.equal([['board-intent', { row: 7, column: 1, layer: 0 }]]);
  });

  it('tells of the tile that is clicked or chosen by key', async () => {
    const { element, all, heard } = await mountBoard();
    all('mahjongg-tile')[11].click();
    element.focus();
    for (const press of ['ArrowDown', 'Enter']) await sendKeys({ press });
    expect(heard).to.deep.equal([
      ['board-intent', { row: 0, column: 11, layer: 0 }],
      ['board-intent', { row: 1, column: 9, layer: 0 }],
    ]);
  });
});
