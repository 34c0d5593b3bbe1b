import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Mahjongg } from '../../../src/model/index.js';
import { MahjonggBoard } from '../../../src/components/mahjongg/mahjongg-board.js';
import { mount, t } from '../support.js';

const game = new Mahjongg({ game: 7 });
const isFree = (row, column) => game.isFree(row, column);
const mountBoard = (view) => mount(MahjonggBoard, { view: { t, ...game.state, isFree, ...view } });

describe('<mahjongg-board>', () => {
  it('names each tile, whether it is free, and its place', async () => {
    const labels = (await mountBoard()).all('mahjongg-tile').map((tile) => tile.ariaLabel);
    expect(labels).to.have.length(84);
    expect(labels.slice(0, 2)).to.deep.equal([
      'Dots 5, free, row 1, column 1',
      'Bamboo 7, blocked, row 1, column 2',
    ]);
  });

  it('shows and says nothing of a face that is down', async () => {
    const { find, all } = await mountBoard({ faceDown: true });
    expect([all('svg').length, find('mahjongg-tile').ariaLabel]).to.deep.equal([
      0,
      'row 1, column 1',
    ]);
  });

  it('tells of the tile that is clicked or chosen by key', async () => {
    const { element, all, heard } = await mountBoard();
    all('mahjongg-tile')[11].click();
    element.focus();
    for (const press of ['ArrowDown', 'Enter']) await sendKeys({ press });
    expect(heard).to.deep.equal([
      ['board-intent', { row: 0, column: 11 }],
      ['board-intent', { row: 1, column: 9 }],
    ]);
  });
});
