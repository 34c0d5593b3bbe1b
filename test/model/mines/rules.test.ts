import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/index.js';
import { Round } from '../../../src/model/mines/round.js';

const on = (rows, options = {}) => new Minesweeper({ layout: rows.split(' '), ...options });
const shown = (game) => game.state.board.join(' ');

describe('moves', () => {
  it('opens only a numbered square', () => {
    const game = on('X.. ... ...');
    expect(game.reveal(1, 1)).to.deep.equal([4]);
    expect(shown(game)).to.equal('... .1. ...');
  });

  it('does not count round the edge', () => {
    const game = on('..X ... X..');
    game.reveal(1, 0);
    expect(game.state.board[1]).to.equal('1..');
  });

  it('does nothing on a click on a flag', () => {
    const game = on('X.. ... ...');
    game.toggleFlag(0, 0);
    game.reveal(0, 0);
    expect(game.state).to.include({ moves: 0, status: 'ready', minesLeft: 0 });
  });

  it('does not chord with too few flags', () => {
    const game = on('X.X ... ...');
    game.reveal(1, 1);
    game.toggleFlag(0, 0);
    game.chord(1, 1);
    expect(shown(game)).to.equal('F.. .2. ...');
    expect(game.state.moves).to.equal(1);
  });

  it('hits the mine when a chord trusts a wrong flag', () => {
    const game = on('X.. ... ...');
    game.reveal(1, 1);
    game.toggleFlag(0, 1);
    game.chord(1, 1);
    expect(game.state.status).to.equal('lost');
    expect(game.state.board[0]).to.equal('*!0');
  });

  it('floods round a flag, and wins once that square is open', () => {
    const game = on('X... .... ....');
    game.toggleFlag(2, 0);
    game.reveal(2, 3);
    expect(shown(game)).to.equal('.100 1100 F000');
    expect(game.state.status).to.equal('playing');
    game.toggleFlag(2, 0);
    game.reveal(2, 0);
    expect(game.state.status).to.equal('won');
  });

  it('lets the score go below zero, and never wins by flags', () => {
    const game = on('X. ..');
    game.toggleFlag(0, 0);
    game.toggleFlag(0, 1);
    expect(game.state).to.include({ minesLeft: -1, status: 'ready' });
  });

  it('floods 1000 × 1000 in one click', () => {
    const game = new Minesweeper({ rows: 1000, columns: 1000, mines: 1, game: 1 });
    expect(game.reveal(500, 500)).to.have.length(999_999);
    expect(game.state.status).to.equal('won');
  });

  it('names a square that is off the board', () => {
    expect(() => on('X. ..').reveal(2, 0)).to.throw('row must be a whole number from 0 to 1');
  });
});

describe('lives', () => {
  it('plays on after a hit, and gives the life back at a restart', () => {
    const game = on('X.. ... ..X', { lives: 1 });
    game.reveal(0, 0);
    expect(game.state).to.include({ lives: 0, minesLeft: 2, status: 'playing' });
    game.reveal(0, 2);
    game.reveal(2, 0);
    expect(game.state.status).to.equal('won');
    expect(shown(game)).to.equal('*10 121 01.');
    game.restart();
    expect(game.state).to.include({ lives: 1, moves: 0, status: 'ready' });
  });

  it('counts a hit mine as a flag in a chord', () => {
    const game = on('X.. ... ...', { lives: 1 });
    game.reveal(0, 0);
    game.reveal(1, 1);
    game.chord(1, 1);
    expect(game.state.status).to.equal('won');
  });

  it('takes a life for each mine that a chord hits', () => {
    const game = on('X.X ... ...', { lives: 1 });
    game.reveal(1, 1);
    game.toggleFlag(1, 0);
    game.toggleFlag(1, 2);
    game.chord(1, 1);
    expect(game.state).to.include({ status: 'lost', lives: 0 });
    expect(game.state.board[0]).to.equal('*2*');
  });
});

describe('the clock', () => {
  it('runs from the first move to the end, but not in a pause', () => {
    let time = 1000;
    const game = on('X.. ... ...', { now: () => time });
    game.toggleFlag(0, 0);
    time += 500;
    game.reveal(1, 1);
    time += 1234;
    game.pause();
    time += 9000;
    game.chord(1, 1);
    expect(game.state).to.include({ status: 'paused', elapsedMs: 1234, moves: 1 });
    game.resume();
    time += 1;
    game.chord(1, 1);
    time += 9000;
    expect(game.state).to.include({ status: 'won', elapsedMs: 1235 });
  });
});

describe('a question mark', () => {
  it('follows a flag, counts as covered, is stored, and goes when its square opens', () => {
    const game = on('X.. ... ..X');
    const marks = [1, 1, 1, 1, 1].map((square) => {
      game.cycleMark(square);
      return game.notes.get(square) ?? game.state.board[0][square];
    });
    expect([marks.join(''), game.state.board[0], game.state.minesLeft]).to.deep.equal([
      'F?.F?',
      '...',
      2,
    ]);
    const restored = Round.restore(JSON.parse(JSON.stringify(game.save())));
    expect([...restored.notes]).to.deep.equal([[1, '?']]);
    const earlier = { ...game.save(), notes: undefined, questioned: [1] };
    expect(Round.restore(earlier).notes).to.deep.equal(restored.notes);
    restored.play('reveal', restored.squareAt(0, 2));
    expect([restored.state.board[0], restored.notes.size]).to.deep.equal(['.10', 0]);
  });
});

describe('an assisted game', () => {
  it('follows from a restart after a move, and from no other restart', () => {
    const game = on('X.. ... ...');
    game.toggleFlag(0, 0);
    game.restart();
    expect(game.state.assisted).to.equal(false);
    game.reveal(1, 1);
    game.restart();
    expect(game.state.assisted).to.equal(true);
  });
});

describe('options', () => {
  it('default to the classic level', () => {
    const classic = { level: 'classic', rows: 10, columns: 10, mines: 13, start: 'fixed' };
    expect(new Minesweeper().state).to.include(classic);
  });

  it('make the level custom when a size is given', () => {
    const { state } = new Minesweeper({ level: 'expert', mines: 50 });
    expect(state).to.include({ level: 'custom', rows: 16, columns: 30, mines: 50, start: 'safe' });
  });

  for (const mines of [20, 24]) {
    it(`give a safe first click on 5 × 5 with ${mines} mines`, () => {
      const game = new Minesweeper({ rows: 5, columns: 5, mines });
      expect(game.layout).to.equal(null);
      game.reveal(2, 2);
      expect(game.state.board[2][2]).to.match(/\d/);
    });
  }

  const refused = [
    [{ rows: 5, columns: 5, mines: 25 }, 'from 1 to 24, not “25”'],
    [{ rows: 5, columns: 5, mines: 99 }, 'from 1 to 24, not “99”'],
    [{ rows: 1001 }, 'rows must be a whole number from 2 to 1000'],
    [{ lives: 4 }, 'lives must be a whole number from 0 to 3'],
    [{ level: 'hard' }, 'classic, beginner, intermediate, expert, custom, not “hard”'],
    [{ layout: ['X..', '..'] }, 'Row 2 has 2 squares, but row 1 has 3.'],
    [{ layout: ['X..', '.?.'] }, 'Row 2 holds “?”'],
    [{ layout: ['..', '..'] }, 'at least one mine'],
    [{ layout: 7 }, 'A layout is rows of . and X'],
  ];
  for (const [options, message] of refused) {
    it(`are refused: ${JSON.stringify(options)}`, () => {
      expect(() => new Minesweeper(options)).to.throw(message);
    });
  }

  it('take a layout as people type it', () => {
    const game = new Minesweeper({ layout: '\uFEFF x..\r\n\r\n  ...\t..X\n' });
    expect(game.layout).to.deep.equal(['X..', '...', '..X']);
  });
});
