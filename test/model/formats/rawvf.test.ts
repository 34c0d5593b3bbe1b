import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readBoard, readGameFile, readReplay } from '../../../src/model/formats/read-board.js';
import { finish } from '../../../src/model/work.js';
import { writeRawvf } from '../../../src/model/formats/replays/write-rawvf.js';
import { Minesweeper, verify } from '../../../src/model/index.js';
import { gameIn, randomLayout, recordings, SEEDED } from './arbitraries.js';

// Squares 0 1 2 / 3 4 5 / 6 7 8, with mines on 0 and 8.
const layout = ['X..', '...', '..X'];
const BOARD = 'Width: 3\nHeight: 3\nMines: 2\nBoard:\n*00\n000\n00*\n';

function recordingOf(events, header = '') {
  return gameIn(`${header}\n${BOARD}Events:\n${events.join('\n')}`).recording;
}

/** Plays events written as code and square, such as `lc4 lr4`, and lists the actions. */
function play(script, header) {
  const events = script.split(' ').map((step) => {
    const square = Number(step.slice(2));
    return `1.0 ${step.slice(0, 2)} (${(square % 3) * 16} ${Math.floor(square / 3) * 16})`;
  });
  const actions = recordingOf(events, header)?.actions ?? [];
  return actions.map(({ kind, square }) => kind + square).join(' ');
}

describe('the buttons in RAWVF', () => {
  const ready = 'lc1 lr1 rc0 rr0';
  const scripts = {
    'open where the left one is released': ['lc1 lr3', 'reveal3'],
    'flag where the right one is pressed': ['rc1 rr3', 'flag1'],
    'plant no flag while the left one is down': ['lc1 rc1 rr1 lr1', ''],
    'do not chord by a plain click': [`${ready} lc1 lr1`, 'reveal1 flag0'],
    'chord by releasing left first': [`${ready} lc1 rc1 lr1 rr6`, 'reveal1 flag0 chord1'],
    'chord by releasing right first': [`${ready} lc1 rc1 rr1 lr6`, 'reveal1 flag0 chord1'],
    'flag and chord in one press': ['lc1 lr1 rc0 lc1 lr1 rr1', 'reveal1 flag0 chord1'],
    'chord by the middle one': [`${ready} mc6 mr1`, 'reveal1 flag0 chord1'],
    'chord with Shift': [`${ready} sc1 lr1`, 'reveal1 flag0 chord1'],
    'open nothing with Shift on a covered square': ['sc1 lr1', ''],
    'open again after a chord': ['lc1 rc1 rr1 lr1 lc3 lr3', 'reveal3'],
    'do nothing after the end': ['lc0 lr0 lc1 lr1', 'reveal0'],
  };
  for (const [name, [script, actions]] of Object.entries(scripts)) {
    it(name, () => expect(play(script)).to.equal(actions));
  }

  it('pass through a question mark when marks are on', () => {
    const thrice = 'rc0 rr0 rc0 rr0 rc0 rr0';
    expect(play(thrice)).to.equal('flag0 flag0 flag0');
    expect(play(thrice, 'Marks: On')).to.equal('flag0 flag0');
    expect(play(`${thrice} rc0`, 'Marks: On')).to.equal('flag0 flag0 flag0');
    expect(play(thrice, 'QuestionMarks: On')).to.equal('flag0 flag0');
    expect(play(`mt0 ${thrice}`)).to.equal('flag0 flag0');
    expect(play(`mt0 ${thrice}`, 'Marks: On')).to.equal('flag0 flag0 flag0');
    expect(play('rc1 rr1 rc1 rr1 lc1 lr1', 'Marks: On')).to.equal('flag1 flag1 reveal1');
  });
});

describe('reading RAWVF', () => {
  it('counts time from the first move, and never lets it fall', () => {
    const events = [
      '-2.5 rc (0 0)',
      '-2 rr (0 0)',
      '-0.04 lr (16 0)',
      '1,25 lr (0 16)',
      '1 lr (16 16)',
    ];
    expect(recordingOf(events).actions.map(({ at }) => at)).to.deep.equal([0, 0, 1290, 1290]);
  });

  it('finds the square by column and row, or by pixels of the given size', () => {
    expect(recordingOf(['0 lr 3 2 (40 24)']).actions[0].square).to.equal(5);
    expect(recordingOf(['0 lr (40 24)'], 'SquareSize: 24').actions[0].square).to.equal(4);
  });

  it('trusts the pixels over rows and columns from 0, and counts the mines if it must', () => {
    const text = `SquareSize: 64\n${BOARD.replace('Mines: 2', '')}0 lr 1 0 (96 32)`;
    expect(gameIn(text).recording.actions[0].square).to.equal(1);
  });

  it('chords by a plain click with SuperClick', () => {
    expect(play('lc1 lr1 rc0 rr0 lc1 lr1', 'SuperClick: On')).to.equal('reveal1 flag0 chord1');
  });

  it('opens nothing off the board', () => {
    const places = ['(48 0)', '(0 48)', '(-1 20)', '4 1 (50 0)', '1 2 (-3 20)'];
    expect(recordingOf(places.map((place) => `0 lr ${place}`))).to.equal(null);
  });

  it('passes over unknown keys, blank lines and remarks, and needs no Events line', () => {
    const text = `Skin: 3:1\n\n${BOARD}0.0 start\n0.0 mv (1 1) ()\n0.1 lr (20 1)\nnumber1 2 1\n`;
    for (const lineEnd of ['\n', '\r\n', '\r\r\n', '\r']) {
      expect(gameIn(text.replaceAll('\n', lineEnd))).to.deep.equal({
        layout,
        recording: { layout, lives: 0, actions: [{ kind: 'reveal', square: 1, at: 0 }] },
      });
    }
  });

  it('gives no recording for a board alone', () => {
    expect(gameIn(BOARD)).to.deep.equal({ layout, recording: null });
  });

  it('says so wherever the header or board is cut off', () => {
    const start = 'RawVF_Version:';
    const text = `${start} Rev6\n${BOARD}`.trim();
    for (let length = start.length; length < text.length; length++) {
      expect(() => readBoard(text.slice(0, length))).to.throw('cut off');
    }
  });

  it('refuses a game with a broken event, but still gives its board', () => {
    for (const event of ['0.5 lr 3 1 (40', '0.5 lr', '0.x lr (1 1)', '0.5 mv (4']) {
      expect(() => finish(readGameFile(BOARD + event))).to.throw(
        'event on line 8 is cut off or damaged',
      );
      expect(readBoard(BOARD + event)).to.deep.equal(layout);
    }
  });

  const refused = [
    ['Mines: 2', 'Mines: 3', '3 in the header, but 2 on the board'],
    ['Height: 3', '', 'no Height line'],
    ['Board', 'Mode: Cheat\nBoard', 'cheat mode'],
    ['Board', 'Mode: CHEAT (hinted)\nBoard', 'cheat mode'],
    ['Board', 'Status: loss\nBoard', 'says that the game was lost'],
    ['Board', 'Status: Win (timed)\nBoard', 'says that the game was won'],
    ['Board', 'Status: won\nBoard', 'says that the game was won'],
    ['00*\n', '00*\n1 lr (20 1)\n1 boom', 'says that the game was lost'],
    ['Board', 'Time: 9.5\nBoard', 'RAWVF file is cut off'],
    ['Board', 'GameStart: lucky\nBoard', 'GameStart must be one of'],
    ['Width: 3', 'Width: wide', 'Width must be a whole number'],
    ['Width: 3', 'Width: 99999', 'not 3 × 99999'],
    ['Height: 3', 'Height: 2', 'Line 7 is one row too many'],
    ['00*', 'Events:', '2 of 3 rows'],
    ['00*', '0.0 lc (1 1)', '2 of 3 rows'],
    ['000', '0000', 'its length is 4, but Width is 3'],
    ['000', '0?0', 'Line 6 holds “?”'],
    ['Board', 'ExtraLives: 4\nBoard', 'ExtraLives must be a whole number from 0 to 3'],
    ['Board', 'SquareSize: 0\nBoard', 'SquareSize must be'],
  ];
  for (const [right, wrong, message] of refused) {
    it(`refuses ${JSON.stringify(wrong)} for "${right}"`, () => {
      expect(() => finish(readGameFile(BOARD.replace(right, wrong)))).to.throw(message);
    });
  }
});

describe('writing RAWVF', () => {
  it('spells out a game as other programs expect it', () => {
    const actions = [
      { kind: 'reveal', square: 5, at: 0 },
      { kind: 'reveal', square: 3, at: 1500 },
    ];
    expect(writeRawvf({ layout: ['X..', '...'], lives: 0, actions }).split('\n')).to.deep.equal([
      ...['RawVF_Version: Rev6', 'Program: mines-game', 'Level: Custom'],
      ...['Width: 3', 'Height: 2', 'Mines: 1', 'Marks: Off', 'Time: 1.500', 'BBBV: 2'],
      ...['Board:', '*00', '000', 'Events:'],
      ...['0.000 lc 3 2 (40 24)', '0.000 lr 3 2 (40 24)'],
      ...['1.500 lc 1 2 (8 24)', '1.500 lr 1 2 (8 24)', 'won', ''],
    ]);
  });

  it('names the level as ranked players do', () => {
    const levelOf = (size) =>
      /Level: (.*)/.exec(writeRawvf({ layout: randomLayout(...size), lives: 0, actions: [] }))[1];
    const sizes = ['8 8 10', '9 9 10', '16 16 40', '16 30 99', '8 8 11'];
    const levels = sizes.map((size) => levelOf(size.split(' ').map(Number)));
    expect(levels.join(' ')).to.equal('Beginner Beginner Intermediate Expert Custom');
  });

  const GAMES = [
    { level: 'expert', game: 7, lives: 2 },
    { level: 'beginner', start: 'no-guess', game: 8 },
    { game: 9 },
    { rows: 9, columns: 9, mines: 10, start: 'fixed', game: 3, lives: 1 },
    { date: '2027-01-31', lives: 3 },
    {
      layout: 'X..... ...... ...... ...... ...... .....X',
      position: 'F1.... ...... ...... ...... ...... ......',
    },
  ];
  for (const options of GAMES) {
    it(`brings back the level, start and lives of ${JSON.stringify(options)}`, () => {
      const game = new Minesweeper(options);
      game.reveal(4, 4);
      game.toggleFlag(0, 0);
      const { state, date } = verify(readReplay(writeRawvf(game.recording)).recording);
      expect({ ...state, game: 0 }).to.deep.equal({ ...game.state, game: 0 });
      expect([state.game, date]).to.deep.equal([
        options.start === 'no-guess' ? null : game.state.game,
        options.date ?? null,
      ]);
    });
  }

  it('is refused if its mines are not those of the game that it names', () => {
    expect(() => readReplay(`GameNumber: 5\nGameStart: fixed\n${BOARD}0 lr (20 1)`)).to.throw(
      'not those of',
    );
  });

  it('brings any game back as it was, extra lives included', () => {
    const kinds = new Set();
    const survives = (recording) => {
      expect(gameIn(writeRawvf(recording)).recording).to.deep.equal(recording);
      for (const { kind } of recording.actions) kinds.add(kind);
    };
    fc.assert(fc.property(recordings(), survives), SEEDED);
    expect(kinds).to.have.keys('reveal', 'chord', 'flag');
  });
});
