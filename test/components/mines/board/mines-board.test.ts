import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { preferencesIn } from '../../../../src/model/mines/preferences.js';
import { translator } from '../../../../src/text/translator.js';
import '../../../../src/mines-game.js';
import { MINES_TEXT } from '../../../../src/text/mines.js';

const t = translator(MINES_TEXT, 'en');
const THEME =
  '--open: #ff0; --covered: #00f; --deep: #00e; --on-covered: #fff; --radius: 8px; --pace: 1s';
const draw = (view) =>
  fixture(html`<mines-board style=${THEME} .view=${{ t, ...view }}></mines-board>`);
const cellsOf = (board) => [...board.shadowRoot.querySelectorAll('mines-cell')];
const styleOf = (board, square) => getComputedStyle(cellsOf(board)[square]);
const motionsOf = (board) => board.shadowRoot.getAnimations().map((each) => each.animationName);

function change(board, view) {
  board.view = { ...board.view, ...view };
  return board.updateComplete;
}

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

  it('writes only to the squares that changed, and to their neighbours', async () => {
    const board = await draw({ seen: ['.....', '.....', '.....', '1....'] });
    const written = new Set();
    const observer = new MutationObserver((changes) =>
      changes.forEach(({ target }) => written.add(cellsOf(board).indexOf(target))),
    );
    observer.observe(board.shadowRoot, { subtree: true, attributes: true, childList: true });
    await change(board, { seen: ['.....', '...1.', '.....', '1....'] });
    expect([...written]).to.have.members([3, 8]);
  });

  it('rounds the corners of the water that stand out, as the screen shows them', async () => {
    const board = await draw({ seen: ['11.', '1F.', '...'] });
    const roundCorners = () =>
      ['TopLeft', 'TopRight', 'BottomRight', 'BottomLeft'].filter(
        (corner) => styleOf(board, 4)[`border${corner}Radius`] !== '0px',
      );
    expect(roundCorners()).to.deep.equal(['TopLeft']);
    await change(board, { isTurned: true });
    expect(roundCorners()).to.deep.equal(['TopRight']);
    await change(board, { seen: ['...', '...', '...'] });
    expect(roundCorners()).to.deep.equal([]);
  });

  it('leaves as water what was not opened, when a loss shows it', async () => {
    const board = await draw({ seen: ['1*..'], uncovered: ['1*1X'] });
    const [opened, , unopened] = [0, 1, 2].map((square) => styleOf(board, square));
    expect([opened.backgroundColor, unopened.backgroundColor, unopened.color]).to.deep.equal([
      'rgb(255, 255, 0)',
      'rgb(0, 0, 255)',
      'rgb(255, 255, 255)',
    ]);
  });

  const COVERED = ['...', '...'];
  const MOVES = {
    'an opening': [{ seen: ['01.', '01.'] }, ['ebb', 'ebb', 'ebb', 'ebb']],
    'a flag': [{ seen: ['F..', '...'] }, ['drop']],
    'a loss': [{ seen: ['*..', '...'], uncovered: ['*21', '12X'] }, ['surface', 'wave']],
    'a win': [{ seen: ['01.', '011'], isCleared: true }, ['bob', 'wave']],
  };
  for (const [name, [view, motions]] of Object.entries(MOVES)) {
    it(`moves once for ${name}, but not in Quick play`, async () => {
      const board = await draw({ seen: COVERED });
      await change(board, { ...view, move: { square: 0 } });
      expect(motionsOf(board)).to.have.members(motions);
      for (const animation of board.shadowRoot.getAnimations()) animation.finish();
      await waitUntil(() => !board.shadowRoot.querySelector('[motion]'));

      const quick = await draw({ seen: COVERED });
      quick.preferences = preferencesIn({ quickPlay: true });
      await change(quick, { ...view, move: { square: 0 } });
      expect(motionsOf(quick)).to.deep.equal([]);
    });
  }

  it('opens a large flood without motion', async () => {
    const board = await draw({ seen: Array(20).fill('.'.repeat(20)) });
    await change(board, { seen: Array(20).fill('0'.repeat(20)), move: { square: 0 } });
    expect(motionsOf(board)).to.deep.equal([]);
  });

  it('speaks and moves as the screen shows it when turned, but keeps its order and its squares', async () => {
    const board = await draw({ seen: ['1..', '...'], isTurned: true });
    const heard = [];
    board.addEventListener('board-intent', ({ detail }) => heard.push(detail.square));
    board.focus();
    for (const press of ['f', 'ArrowRight', 'f', 'ArrowDown', 'f']) await sendKeys({ press });
    expect([cellsOf(board)[0].ariaLabel, heard]).to.deep.equal(['1, row 1, column 2', [3, 0, 1]]);
  });

  it('zooms out to squares of 16 px, or until it fits its box, but keeps a smaller zoom that it was given', async () => {
    const board = await draw({ seen: Array(20).fill('.'.repeat(10)) });
    Object.assign(board.style, { width: '240px', height: '360px' });
    const side = () => cellsOf(board)[0].getBoundingClientRect().width;
    board.zoomBy(0.1);
    expect(side()).to.be.closeTo(16, 0.01);
    board.style.height = '280px';
    board.zoomBy(0.1);
    expect(side()).to.be.closeTo(14, 0.1);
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
