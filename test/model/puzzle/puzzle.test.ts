import { expect } from '@open-wc/testing';
import { NO_NOTES, standingOf, withNextNote } from '../../../src/model/board/notes.js';
import { Minesweeper } from '../../../src/model/index.js';
import { Puzzle } from '../../../src/model/puzzle/puzzle.js';
import { puzzleSetup } from '../../../src/model/puzzle/setup.js';
import { bruteForce } from '../solver/brute-force.js';
import { inRows, refusalOf, smallPosition, webPosition } from '../solver/positions.js';

const puzzleOf = (given, goal = 'all') => new Puzzle(puzzleSetup(given), goal);

describe('a puzzle', () => {
  it('keeps just the proven moves of 1000 positions, and is solved when none is left', () => {
    let solved = 0;
    for (let seed = 0; seed < 1000; seed++) {
      const { board: position, mines: total, mined } = smallPosition(seed);
      const mines = seed % 2 ? total : null;
      const layout =
        seed % 3 && total
          ? inRows(
              mined.map((mine) => '.X'[+mine]),
              position[0].length,
            )
          : null;
      const puzzle = puzzleOf({ position, mines, layout });
      const covered = () => [...puzzle.board.join('').matchAll(/[.F]/g)].map(({ index }) => index);
      // A tick tells nothing new.
      const chances = () => bruteForce(layout ? puzzle.board : position, mines);
      const safe = () => covered().filter((square) => !chances()[square]);
      expect(puzzle.misfit()?.refusal.key).to.equal(safe().length ? undefined : 'puzzleUnprovable');
      if (puzzle.misfit()) continue;
      for (const { index } of position.join('').matchAll(/F/g)) puzzle.toggleFlag(index);
      while (safe().length) {
        const { board, slips, status } = puzzle.state;
        const risky = covered().find((square) => chances()[square]);
        if (risky !== undefined) {
          expect(puzzle.reveal(risky).kind).to.equal(chances()[risky] === 1 ? 'mine' : 'guess');
          expect(puzzle.state).to.deep.include({ board, slips: slips + 1 });
        }
        expect([status, puzzle.reveal(puzzle.hint(0).at(-1).squares[0]).kind]).to.deep.equal([
          'playing',
          'kept',
        ]);
      }
      expect(puzzle.state.status).to.equal('solved');
      solved++;
    }
    expect(solved).to.be.above(400);
  });

  it('ticks a safe square, or with a layout opens it and floods', () => {
    const boards = [{}, { layout: 'X... .... ....' }].map((rest) => {
      const puzzle = puzzleOf({ position: 'X1.. ...F ....', ...rest }, 'one');
      puzzle.reveal(2);
      return [puzzle.state.status, puzzle.board.join(' ')];
    });
    expect(boards).to.deep.equal([
      ['solved', 'X1!. ...F ....'],
      ['solved', 'X100 1100 0000'],
    ]);
  });

  it('takes flags as notes, and a chord on a wrong one as a slip', () => {
    const puzzle = puzzleOf({ position: '... 121' });
    puzzle.toggleFlag(1);
    expect([puzzle.reveal(1), puzzle.chord(3).kind]).to.deep.equal([undefined, 'mine']);
    for (const square of [1, 0]) puzzle.toggleFlag(square);
    puzzle.chord(3);
    expect(puzzle.state).to.deep.equal({
      status: 'solved',
      board: ['F!.', '121'],
      slips: 1,
      hints: 0,
    });
  });

  it('reads a position as people type it', () => {
    const { position } = puzzleSetup({ position: '\n  …x\r\n\r\n１２f* ' });
    expect(position).to.deep.equal(['...X', '12F*']);
  });

  const REFUSED = [
    [{}, 'puzzleEmpty'],
    [{ position: '.. 19' }, 'puzzleSymbol'],
    [{ position: '.. 1' }, 'layoutRagged'],
    [{ position: '.'.repeat(101) }, 'layoutLarge'],
    [{ position: '.. 11', mines: 5 }, 'badNumber'],
    [{ position: '.. 11', layout: 'X. ..', mines: 2 }, 'puzzleMines'],
    [{ position: '.. 12', layout: 'X. ..' }, 'positionDigit'],
    [{ position: '!. 11', layout: 'X. ..' }, 'positionDigit'],
    [{ position: '.X 11', layout: 'X. ..' }, 'positionDigit'],
  ];
  for (const [given, key] of REFUSED) {
    it(`refuses ${JSON.stringify(given).slice(0, 60)} with ${key}`, () => {
      expect(refusalOf(() => puzzleSetup(given)).key).to.equal(key);
    });
  }

  it('names what no layout fits', () => {
    const misfits = [
      { position: '... ..4' },
      { position: '.... 1200' },
      { position: '... 121', mines: 1 },
    ]
      .map((given) => puzzleOf(given).misfit())
      .map(({ refusal, numbers }) => [refusal.key, refusal.values.value, numbers.length > 1]);
    expect(misfits).to.deep.equal([
      ['puzzleNumber', '4', false],
      ['puzzleNumbers', '2', true],
      ['puzzleTotal', undefined, false],
    ]);
  });

  it('counts its position once, whether that is past the limit or it starts again', () => {
    for (const side of [7, 41]) {
      const puzzle = puzzleOf({ position: webPosition(side).board });
      const pauses = () => [...puzzle.findMisfit()].length;
      expect(pauses()).to.be.above(0);
      puzzle.restart();
      expect(pauses()).to.equal(0);
    }
  });

  it('needs nothing to prove as a diagram, which may be past counting too', () => {
    const web = { position: webPosition(41).board };
    for (const given of [{ position: '.. 11' }, web]) {
      expect(new Puzzle(puzzleSetup(given)).misfit()).to.equal(undefined);
    }
    expect(puzzleOf(web).misfit().refusal.code).to.equal('limit');
  });
});

describe('a safe square with no number', () => {
  const given = { position: '.... ...1', layout: '.!.X ....', mines: 1 };

  it('opens as `!`, and stops a flood', () => {
    const puzzle = new Puzzle(puzzleSetup(given), 'all');
    puzzle.reveal(1);
    expect(puzzle.board).to.deep.equal(['.!..', '...1']);
    puzzle.reveal(0);
    expect(puzzle.board).to.deep.equal(['0!1.', '0011']);
  });

  it('shows no digit in the position, and is no symbol of a game', () => {
    expect(() => puzzleSetup({ ...given, position: '.0.. ...1' })).to.throw('the layout gives !');
    expect(() => puzzleSetup({ ...given, layout: '.?.X ....' })).to.throw('. or X or !');
    expect(() => new Minesweeper({ layout: given.layout })).to.throw(/holds .!./);
  });
});

describe('notes', () => {
  it('go from perhaps a mine to perhaps safe to nothing', () => {
    const once = withNextNote(NO_NOTES, 3);
    const twice = withNextNote(once, 3);
    expect([once.get(3), twice.get(3), withNextNote(twice, 3).size]).to.deep.equal(['x', 'o', 0]);
  });

  it('are no move in a puzzle, and go with a flag or a dig', () => {
    const puzzle = new Puzzle(puzzleSetup({ position: '..... 11211 00000' }), 'all');
    const { state } = puzzle;
    expect([0, 1, 2, 5].map((square) => puzzle.note(square))).to.deep.equal([
      'x',
      'x',
      'x',
      undefined,
    ]);
    expect(puzzle.state).to.deep.equal(state);
    puzzle.reveal(0);
    puzzle.toggleFlag(1);
    expect([...puzzle.notes]).to.deep.equal([[2, 'x']]);
  });

  for (const [around, standing] of [
    ['F*1', 'finished'],
    ['FF.', undefined],
    ['Fxo', undefined],
    ['Fxx', 'unmet'],
    ['?oo', 'unmet'],
    ['FFF', 'unmet'],
  ]) {
    it(`leave a 2 beside ${around} ${standing ?? 'as it is'}`, () => {
      expect(standingOf(2, around)).to.equal(standing);
    });
  }
});
