import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { translator } from '../../../../src/text/translator.js';
import '../../../../src/mines-game.js';
import { MINES_TEXT } from '../../../../src/text/mines.js';

const t = translator(MINES_TEXT, 'en');
const draw = (view) => fixture(html`<mines-board .view=${{ t, ...view }}></mines-board>`);
const cellsOf = (board) => [...board.shadowRoot.querySelectorAll('mines-cell')];

describe('<mines-board>', () => {
  it('names the state and position of each square', async () => {
    const board = await draw({ seen: ['.F', '0*', '3!'] });
    expect(cellsOf(board).map((cell) => cell.ariaLabel)).to.deep.equal([
      'covered, row 1, column 1',
      'flagged, row 1, column 2',
      'empty, row 2, column 1',
      'exploded mine, row 2, column 2',
      '3, row 3, column 1',
      'wrong flag, row 3, column 2',
    ]);
  });

  it('has no pictures in the text theme', async () => {
    const board = await draw({ seen: ['.F0', 'X*3'], asText: true });
    expect(cellsOf(board).map((cell) => cell.innerHTML)).to.deep.equal([
      '.',
      'F',
      '',
      'X',
      '*',
      '3',
    ]);
  });

  it('never rounds a risk to a certainty', async () => {
    const board = await draw({ seen: ['..', '..'], chances: Float64Array.of(0, 0.001, 0.999, 1) });
    expect(cellsOf(board).map((cell) => cell.textContent)).to.deep.equal([
      '0%',
      '1%',
      '99%',
      '100',
    ]);
    board.view = { ...board.view, chances: Float64Array.of(0.002, 0, 1, 0.998) };
    await board.updateComplete;
    expect(cellsOf(board).map((cell) => cell.textContent)).to.deep.equal([
      '1%',
      '0%',
      '100',
      '99%',
    ]);
  });

  it('writes only to the squares that changed', async () => {
    const board = await draw({ seen: ['...', '...'] });
    const written = new Set();
    const observer = new MutationObserver((changes) =>
      changes.forEach(({ target }) => written.add(target)),
    );
    observer.observe(board.shadowRoot, { subtree: true, attributes: true, childList: true });
    board.view = { t, seen: ['...', '.1.'] };
    await board.updateComplete;
    expect([...written]).to.deep.equal([cellsOf(board)[4]]);
  });

  it('speaks and moves as the screen shows it when turned, but keeps its order and its squares', async () => {
    const board = await draw({ seen: ['1..', '...'], isTurned: true });
    const heard = [];
    board.addEventListener('board-intent', ({ detail }) => heard.push(detail.square));
    board.focus();
    for (const press of ['f', 'ArrowRight', 'f', 'ArrowDown', 'f']) await sendKeys({ press });
    expect([cellsOf(board)[0].ariaLabel, heard]).to.deep.equal(['1, row 1, column 2', [3, 0, 1]]);
  });

  it('zooms out until it fits its box, but keeps a smaller zoom that it was given', async () => {
    const board = await draw({ seen: Array(20).fill('.'.repeat(10)) });
    board.style.cssText = 'width: 240px; height: 360px';
    const side = () => cellsOf(board)[0].getBoundingClientRect().width;
    board.zoomBy(0.1);
    expect(side()).to.be.closeTo(18, 0.1);
    board.zoom = 0.5;
    await board.updateComplete;
    board.zoomBy(0.1);
    expect(side()).to.be.closeTo(12, 0.1);
  });

  it('tells of intents with events that do not leave a shadow root', async () => {
    const board = await draw({ seen: ['...', '...'] });
    const heard = [];
    board.addEventListener('board-intent', ({ detail, composed }) =>
      heard.push({ ...detail, composed }),
    );
    board.focus();
    for (const press of ['ArrowDown', 'End', 'f', 'ArrowLeft', 'Space']) await sendKeys({ press });
    expect(heard).to.deep.equal([
      { kind: 'flag', square: 5, composed: false },
      { kind: 'open', square: 4, composed: false },
    ]);
  });
});
