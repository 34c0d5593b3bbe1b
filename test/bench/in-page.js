// The measurements that run inside the page. Each times from the input to the finished layout.
import { hint } from '/model.js';

const stage = document.querySelector('main');
export const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Lets lit's updates, which are microtasks, run without giving the browser a turn. */
async function settle() {
  for (let turn = 0; turn < 20; turn++) await undefined;
}

async function timed(input, laidOut) {
  await frame();
  const start = performance.now();
  input();
  await settle();
  laidOut().getBoundingClientRect();
  return performance.now() - start;
}

function click(target) {
  const options = { bubbles: true, composed: true, pointerType: 'mouse', isPrimary: true };
  target.dispatchEvent(new PointerEvent('pointerdown', { ...options, buttons: 1 }));
  target.dispatchEvent(new PointerEvent('pointerup', options));
}

/** Mines fill the top row of a board for single clicks, and one corner of a board to flood. */
function layoutFor(work, rows, columns) {
  const top = work === 'flood' ? 'X'.padEnd(columns, '.') : 'X'.repeat(columns);
  return [top, ...Array(rows - 1).fill('.'.repeat(columns))];
}

/** A themed, empty frame and a translator, which a board needs and which are not timed with it. */
const lent = {};

async function prepareBoard(rows, columns) {
  stage.innerHTML = '<mines-game storage-key="none"></mines-game>';
  await stage.firstElementChild.updateComplete;
  lent.t = stage.firstElementChild.shadowRoot.querySelector('mines-board').view.t;
  const { bars } = stage.firstElementChild.shadowRoot.querySelector('mines-frame');
  const shape = { rows, columns, least: 20 };
  lent.frame = Object.assign(document.createElement('mines-frame'), { shape, bars });
  stage.replaceChildren(lent.frame);
}

/** Presses a control of the toolbar, even one that is folded away. */
export function press(game, name) {
  const command = new CustomEvent('game-command', { detail: name.toLowerCase(), bubbles: true });
  game.shadowRoot.querySelector('mines-toolbar').dispatchEvent(command);
}

export function guessUntilLost(game) {
  const { rows, columns } = game.state;
  for (let turn = 0; game.state.status === 'playing'; turn++)
    game.reveal((turn * 37) % rows, (turn * 7) % columns);
}

export function playToGuess(game) {
  for (let next = { row: 8, column: 8 }; !next.chance || next.kind === 'mine';) {
    game[next.kind === 'mine' ? 'toggleFlag' : 'reveal'](next.row, next.column);
    next = hint(game.state.board, game.state.mines);
  }
}

export function openMoment(game) {
  game.shadowRoot.querySelector('mines-replay-bar').shadowRoot.querySelector('.review').click();
}

const SUBJECTS = {
  game(layout) {
    const game = Object.assign(document.createElement('mines-game'), { layout });
    game.id = `game${performance.now()}`;
    stage.replaceChildren(game);
    return () =>
      game.shadowRoot.querySelector('mines-board').shadowRoot.querySelector('[role=grid]');
  },

  /** The board with no game around it, given what a game would give it. */
  board(layout) {
    const board = document.createElement('mines-board');
    board.view = { t: lent.t, seen: layout.map((row) => '.'.repeat(row.length)) };
    lent.frame.replaceChildren(Object.assign(board, { slot: 'board' }));
    return () => board.shadowRoot.querySelector('[role=grid]');
  },

  /** The least that a page can do: plain buttons whose text and class are set by hand. */
  baseline(layout, work) {
    const grid = document.createElement('div');
    grid.className = 'plain';
    grid.style.setProperty('--columns', layout[0].length);
    for (let square = layout.join('').length; square; square--) {
      grid.appendChild(document.createElement('button')).className = 'covered';
    }
    grid.onpointerup = ({ target }) => {
      for (const button of work === 'flood' ? grid.children : [target]) {
        button.className = 'open';
        button.textContent = work === 'flood' ? '' : '3';
      }
    };
    stage.replaceChildren(grid);
    return () => grid;
  },
};

/** Draws a board for `work`. Gives the time that took, and a function that times the clicks. */
export async function prepare(subject, work, rows, columns) {
  const layout = layoutFor(work, rows, columns);
  stage.replaceChildren();
  if (subject === 'board') await prepareBoard(rows, columns);
  let grid;
  const drawing = await timed(
    () => (grid = SUBJECTS[subject](layout, work)),
    () => grid(),
  );
  if (work === 'draw') return { drawing };
  for (let frames = 0; frames < 5; frames++) await frame();
  const cells = grid().querySelectorAll('mines-cell, button');
  const targets = work === 'flood' ? [cells[5 * columns]] : [...cells].slice(columns, columns + 20);
  return { drawing, play: () => timeClicks(targets) };
}

/** The times of one round of `work`, in milliseconds. */
export async function measure(subject, work, rows, columns) {
  const { drawing, play } = await prepare(subject, work, rows, columns);
  return play ? play() : [drawing];
}

async function timeClicks(targets) {
  const times = [];
  for (const cell of targets) {
    times.push(
      await timed(
        () => click(cell),
        () => cell,
      ),
    );
    if (cell.matches('.covered')) throw new Error('The click opened nothing.');
  }
  return times;
}

/** The longest time for which `action` and the work that it starts kept the page from answering. */
export async function longestTask(attributes, prepare, action) {
  stage.innerHTML = `<mines-game storage-key="none" ${attributes}></mines-game>`;
  const game = stage.firstElementChild;
  await game.updateComplete;
  prepare(game);
  await game.updateComplete;
  await new Promise((done) => setTimeout(done, 600));
  return longestDuring(async () => {
    action(game);
    await game.updateComplete;
  });
}

export async function longestDuring(work) {
  let [longest, last, busy] = [0, performance.now(), true];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (busy) port2.postMessage(0);
  };
  port2.postMessage(0);
  await work();
  await frame();
  busy = false;
  return longest;
}

async function mahjongg(layout) {
  stage.innerHTML = `<mahjongg-game storage-key="none" game="1" layout="${layout}"></mahjongg-game>`;
  await stage.firstElementChild.updateComplete;
  return stage.firstElementChild;
}

export async function dealStalls(layout) {
  const game = await mahjongg(layout);
  const stalls = [];
  for (let count = 0; count < 7; count++) {
    await frame();
    stalls.push(await longestDuring(() => (game.newGame(), game.updateComplete)));
  }
  return stalls;
}

/** At every position of games in which the first pair to hand is taken. */
export async function hintTimes() {
  const game = await mahjongg('turtle');
  const kindOf = ({ tile }) => tile.replace(/^([FS])./, '$1');
  const times = [];
  while (times.length < 200) {
    if (!game.state.pairs) game.newGame();
    await game.updateComplete;
    await frame();
    const start = performance.now();
    game.hint();
    await game.updateComplete;
    await frame();
    times.push(performance.now() - start);
    const free = game.state.tiles.filter((tile) => tile.free);
    const [a, b] = free
      .map((one) => free.filter((other) => kindOf(one) === kindOf(other)))
      .find((same) => same[1]);
    for (const { row, column, layer } of [a, b]) game.select(row, column, layer);
  }
  return times;
}

export const CHURN = {
  async '500 new games'() {
    const game = stage.firstElementChild;
    for (let count = 0; count < 500; count++) {
      game.toggleFlag(0, 0);
      game.newGame();
      await game.updateComplete;
    }
  },
  async '200 elements added and removed'() {
    for (let count = 0; count < 200; count++) {
      stage.insertAdjacentHTML('beforeend', '<mines-game level="beginner" storage-key="none">');
      const game = stage.lastElementChild;
      await game.updateComplete;
      game.reveal(4, 4);
      await game.updateComplete;
      game.remove();
    }
    // A flood's wave holds on to its element until it has run out.
    await new Promise((done) => setTimeout(done, 1000));
    await frame();
  },
};
