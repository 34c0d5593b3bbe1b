import { expect, fixture } from '@open-wc/testing';
import '../../../src/mines-game.js';
import { Minesweeper, verify } from '../../../src/model/index.js';
import { writeRecording } from '../../../src/model/mines/recording-text.js';
import { loneNumbers } from '../../model/mines/lone-numbers.js';

/** Makes a game that stores nothing, and lists its events. */
async function mount(attributes = '') {
  const holder = await fixture('<div></div>');
  const events = [];
  for (const type of ['ready', 'move', 'end', 'error']) {
    holder.addEventListener(`mines-${type}`, ({ detail }) => events.push({ type, ...detail }));
  }
  holder.innerHTML = `<mines-game storage-key="none" ${attributes}></mines-game>`;
  const game = holder.firstElementChild;
  await game.updateComplete;
  const errors = () => events.filter(({ type }) => type === 'error');
  return { game, events, errors };
}

/** What matches in the shadow roots of the game's own elements. */
const inside = (game, selector) =>
  [...game.shadowRoot.querySelectorAll('*')].flatMap(({ shadowRoot }) => [
    ...(shadowRoot?.querySelectorAll(selector) ?? []),
  ]);

const noticeOf = async (game) => {
  await game.updateComplete;
  return inside(game, '.notice')[0].innerText;
};

const bubbleOf = async (game) => {
  await game.updateComplete;
  return inside(game, '.bubble p')[0].innerText;
};

describe('<mines-game>', () => {
  const { warn } = console;
  let warnings;
  beforeEach(() => {
    warnings = [];
    console.warn = (text) => warnings.push(text);
  });
  afterEach(() => (console.warn = warn));

  describe('attributes', () => {
    it('ignore letter case and outer spaces', async () => {
      const { game } = await mount('level=" EXPERT " start="Fixed" lives=" 2" game="#0042"');
      expect(game.state).to.include({ level: 'expert', start: 'fixed', lives: 2, game: 42 });
      expect(game.game).to.equal(42);
    });

    it('are not rewritten by play', async () => {
      const { game } = await mount('game="5000"');
      game.newGame();
      await game.updateComplete;
      expect([game.state.game, game.game, game.getAttribute('game')]).to.deep.equal([
        1,
        5000,
        '5000',
      ]);
    });

    it('are checked together when they change in one tick', async () => {
      const { game, events } = await mount('rows="3" columns="3" mines="2"');
      Object.assign(game, { mines: 300, rows: 30, columns: 30 });
      await game.updateComplete;
      expect(game.state).to.include({ rows: 30, mines: 300 });
      expect(events.map(({ type }) => type)).to.deep.equal(['ready', 'ready']);
    });

    it('leave the game in play when one is bad, and when it is put right', async () => {
      const { game, errors } = await mount('layout="X.. ... ..."');
      game.reveal(1, 1);
      game.layout = 'X.. ..';
      await game.updateComplete;
      game.layout = 'x..\n...\n...';
      await game.updateComplete;
      expect(game.state.moves).to.equal(1);
      expect(errors()).to.deep.equal([
        { type: 'error', code: 'input', message: 'Row 2 has 2 squares, but row 1 has 3.' },
      ]);
      expect(warnings).to.have.length(1);
    });

    it('leave the game in play when a new size has no room for the mines', async () => {
      const { game, errors } = await mount('rows="9" columns="9" mines="30"');
      game.rows = 2;
      expect(game.state.rows).to.equal(9);
      await game.updateComplete;
      expect(errors()[0].message).to.contain('from 1 to 17');
    });

    it('fall back to the default one by one when there is no game yet', async () => {
      const { game, errors } = await mount(
        'level="expert" lives="many" theme="pink" hide="all of"',
      );
      expect(game.state).to.include({ level: 'expert', lives: 0 });
      expect(errors().map(({ message }) => /“(.*)”/.exec(message)[1])).to.have.members([
        'many',
        'pink',
        'of',
      ]);
    });

    it('refuse a board over 100 squares a side', async () => {
      const { errors } = await mount(`layout="${'X'.padEnd(101, '.')} ${'.'.repeat(101)}"`);
      expect(errors()[0].code).to.equal('limit');
    });

    it('put a layout before the daily board, and New Game leaves both', async () => {
      const { game } = await mount('layout="X. .." daily level="beginner" game="7"');
      expect(game.state).to.include({ rows: 2, game: null });
      game.layout = null;
      await game.updateComplete;
      expect(game.state).to.include({ rows: 9, game: null, start: 'no-guess', status: 'ready' });
      game.newGame();
      expect(game.state).to.include({ level: 'beginner', game: 8, start: 'safe' });
    });

    it('leave out the controls named in hide', async () => {
      const { game } = await mount('hide="Cheat new  scores"');
      const names = inside(game, 'button').map((b) => b.textContent.trim());
      expect(names).to.include.members(['Restart', 'Easy']);
      expect(names.filter((name) => ['Cheat', 'New Game', 'Scores'].includes(name))).to.deep.equal(
        [],
      );
    });
  });

  describe('methods', () => {
    it('fire a move for each change, and one end', async () => {
      const { game, events } = await mount('layout="X.. ... .X."');
      game.reveal(1, 1);
      game.reveal(1, 1);
      game.toggleFlag(0, 0);
      game.toggleFlag(2, 1);
      game.chord(1, 1);
      expect(events.map(({ type, action }) => action ?? type)).to.deep.equal([
        'ready',
        'reveal',
        'flag',
        'flag',
        'chord',
        'end',
      ]);
      expect(events[4]).to.deep.include({ row: 1, column: 1, state: game.state });
      expect(JSON.parse(JSON.stringify(game.state))).to.deep.equal(game.state);
    });

    it('never throw, and leave the game as it is', async () => {
      const { game, errors } = await mount('game="3"');
      const before = game.state;
      for (const bad of [undefined, null, -1, 1.5, 'x', {}, Symbol(), 10n ** 9n]) {
        game.reveal(bad, 0);
        game.selectGame(bad);
      }
      expect(errors()).to.have.length(16);
      expect(game.state).to.deep.equal(before);
    });

    it('may be called from a listener', async () => {
      const { game, events } = await mount('layout="X. .." game="1"');
      game.addEventListener('mines-move', () => game.newGame());
      game.reveal(0, 0);
      await game.updateComplete;
      expect(events.map(({ type }) => type)).to.deep.equal(['ready', 'move', 'end', 'ready']);
      expect(inside(game, 'dialog[open]')).to.have.length(0);
    });

    it('work before the element is in a page', async () => {
      const game = Object.assign(document.createElement('mines-game'), {
        storageKey: 'none',
        game: 9,
      });
      game.hint();
      game.selectGame(11);
      (await fixture('<div></div>')).append(game);
      await game.updateComplete;
      expect(game.state.game).to.equal(11);
    });

    it('hide the board in a pause, but not from state', async () => {
      const { game } = await mount('layout="X... .... ...X"');
      game.reveal(1, 1);
      game.pause();
      game.reveal(0, 0);
      await game.updateComplete;
      const cell = game.shadowRoot
        .querySelector('mines-board')
        .shadowRoot.querySelectorAll('mines-cell')[5];
      expect([game.state.status, game.state.board[1]]).to.deep.equal(['paused', '.1..']);
      expect([cell.textContent, cell.ariaLabel]).to.deep.equal(['', 'covered, row 2, column 2']);
      game.resume();
      expect(game.state.status).to.equal('playing');
    });
  });

  describe('assistance', () => {
    it('sticks to a board whose mines were shown in this visit', async () => {
      const { game } = await mount('game="4321"');
      for (let square = 0; square < 100; square++)
        game.reveal(Math.floor(square / 10), square % 10);
      game.newGame();
      expect(game.state.assisted).to.equal(false);
      game.selectGame(4321);
      expect(game.state.assisted).to.equal(true);
    });

    it('points at the numbers first, then gives the square and the reason', async () => {
      const { game } = await mount('layout="X... .... .... ..X."');
      game.reveal(0, 3);
      game.toggleFlag(0, 0);
      game.hint();
      expect(await bubbleOf(game)).to.contain('marked numbers');
      game.hint();
      expect(await bubbleOf(game)).to.match(/^This square is (safe|a mine)\. The 1 /);
      expect(game.state.assisted).to.equal(true);
    });

    it('points out a wrong flag that stands in the way', async () => {
      const { game } = await mount('layout="X... .... ...."');
      game.toggleFlag(2, 0);
      game.toggleFlag(0, 0);
      game.reveal(2, 3);
      game.hint();
      game.hint();
      expect(await bubbleOf(game)).to.contain('This flag is wrong.');
      expect(inside(game, '.mark-wrong')[0].ariaLabel).to.equal('wrong flag, row 3, column 1');
      expect(inside(game, '.mark-safe')).to.have.length(0);
    });

    it('says when nothing is certain', async () => {
      const { game } = await mount('layout="X... ...."');
      game.reveal(0, 3);
      game.hint();
      expect(await bubbleOf(game)).to.match(/coin toss.*wins 50% of the time/);
    });

    const verdicts = [
      ['X..... ...... ...... ....X. .....X', 'Logic showed that this was a mine. The 1 '],
      ['X....X. .......', 'A coin toss that no later move could have settled.'],
      ['X... ....', 'A guess was forced, and none was safer: 50% chance'],
    ];
    for (const [layout, verdict] of verdicts) {
      it(`judges a loss: ${verdict}`, async () => {
        const { game } = await mount(`layout="${layout}"`);
        game.reveal(0, 3);
        game.reveal(0, 0);
        await game.updateComplete;
        expect(inside(game, '.end')[0].textContent).to.contain(verdict);
      });
    }
  });

  describe('long work in an attribute', () => {
    /** Whether the element lets other tasks run before it draws. */
    async function givesWay(game, attributes) {
      Object.assign(game, attributes);
      await new Promise((resolve) => setTimeout(resolve));
      const { isUpdatePending } = game;
      await game.updateComplete;
      return isUpdatePending;
    }

    it('tries a size in slices, and only once', async () => {
      const { game, errors } = await mount('game="1"');
      expect(await givesWay(game, { rows: 5, columns: 30, mines: 2, logic: 'hard' })).to.equal(
        true,
      );
      expect(errors().map(({ code }) => code)).to.eql(['limit']);
      expect(await givesWay(game, { lives: 1 })).to.equal(false);
    });

    it('checks a recording in slices', async () => {
      const { game, errors } = await mount('hide="replay"');
      expect(await givesWay(game, { recording: loneNumbers(30) })).to.equal(true);
      expect([game.state.moves, errors()]).to.eql([30, []]);
    }).timeout(20_000);

    it('is dropped when the attribute changes', async () => {
      const { game, errors } = await mount();
      game.recording = loneNumbers(64);
      await new Promise((resolve) => setTimeout(resolve));
      await Object.assign(game, { recording: null, level: 'expert' }).updateComplete;
      expect([game.state.level, errors()]).to.eql(['expert', []]);
    });

    it('refuses many unknown words of hide once', async () => {
      for (const [count, code] of [
        [50, 'input'],
        [8000, 'limit'],
      ]) {
        const { errors } = await mount(`hide="${'nope '.repeat(count)}"`);
        expect(errors().map((error) => error.code)).to.eql([code]);
      }
    });
  });

  describe('a fair board that is dealt already', () => {
    it('only points at its start when the player presses elsewhere', async () => {
      const { game } = await mount('challenge="v2.3.1.9.9.2.0.40.4955.QIJIAAEBAgJAAA.795999"');
      const board = game.shadowRoot.querySelector('mines-board');
      board.playAt('open', 4);
      expect(await noticeOf(game)).to.contain('Start at the marked square.');
      expect([game.state.status, board.cursor]).to.eql(['ready', 40]);
      board.playAt('open', 40);
      expect(game.state.status).to.equal('playing');
    });
  });

  describe('the best known play', () => {
    it('is what is exported and figured while it is on show, and ends as a win', async () => {
      const lost = new Minesweeper({ layout: '... .X. ...' });
      lost.reveal(1, 1);
      const { game } = await mount();
      const press = async (name) => {
        await game.updateComplete;
        await game.updateComplete;
        const isNamed = (button) => (button.ariaLabel ?? button.textContent.trim()) === name;
        inside(game, 'button').find(isNamed).click();
        await game.updateComplete;
      };
      game.watch(writeRecording(lost.save()));
      await press('Figures');
      await press('Watch');
      expect(verify(game.exportBoard()).state.status).to.equal('won');
      const [slider] = inside(game, 'input[type=range]');
      slider.value = slider.max;
      slider.dispatchEvent(new Event('input'));
      await press('Figures');
      expect(inside(game, 'mines-cell')[4].ariaLabel).to.match(/^flag/);
      const { figures } = game.shadowRoot.querySelector('mines-figures');
      expect(figures).to.include({ solved: 8, clicks: 5 });
    });
  });

  describe('a no-guess start', () => {
    it('says that a board is too dense, and offers a safe start', async () => {
      const { game, errors } = await mount('rows="5" columns="5" mines="22" start="no-guess"');
      game.reveal(2, 2);
      expect(await noticeOf(game)).to.contain('too dense');
      expect([errors()[0].code, game.state.status]).to.deep.equal(['limit', 'ready']);
      inside(game, '.notice button')[0].click();
      expect(game.state).to.include({ start: 'safe', mines: 22 });
    });

    it('is cancelled by New Game', async () => {
      const { game, errors } = await mount(
        'rows="100" columns="100" mines="7000" start="no-guess"',
      );
      game.reveal(50, 50);
      expect(game.state.status).to.equal('generating');
      game.newGame();
      await game.updateComplete;
      expect(game.state).to.include({ status: 'ready', moves: 0 });
      expect(errors()).to.deep.equal([]);
    });
  });
});
