import { expect } from '@open-wc/testing';
import { MinesCell } from '../../../../src/components/mines/board/mines-cell.js';

customElements.define('mines-cell', MinesCell);

describe('<mines-cell>', () => {
  it('shows a digit, a picture or nothing, with no shadow root', () => {
    const cell = new MinesCell();
    const drawn = [...'3F0'].map((symbol) => {
      cell.show(symbol, 'label');
      return cell.firstChild?.nodeName;
    });
    expect([drawn, cell.shadowRoot]).to.deep.equal([['#text', 'svg', undefined], null]);
  });
});
