import { expect, fixture } from '@open-wc/testing';
import '../../src/mines-puzzle.js';
import { webPosition } from '../model/solver/positions.js';

const aTask = () => new Promise((resolve) => setTimeout(resolve));

describe('<mines-puzzle>', () => {
  it('counts an intricate diagram in slices, and not again for another theme', async () => {
    const diagram = await fixture('<mines-puzzle readonly position=".. 11"></mines-puzzle>');
    diagram.position = webPosition(41).board;
    await aTask();
    expect(diagram.isUpdatePending).to.equal(true);
    await diagram.updateComplete;
    expect(diagram.state.board).to.eql(diagram.position);
    diagram.theme = 'dark';
    await aTask();
    expect(diagram.isUpdatePending).to.equal(false);
  }).timeout(20_000);

  it('marks which of two mines was dug', async () => {
    const puzzle = await fixture('<mines-puzzle position="..... 22100"></mines-puzzle>');
    puzzle.reveal(0, 1);
    await puzzle.updateComplete;
    const { marks } = puzzle.shadowRoot.querySelector('mines-board').view;
    expect([marks.get(0), marks.get(1)]).to.eql(['mine', 'played']);
  });
});
