import { expect } from '@open-wc/testing';
import { addDays } from '../../../src/model/months.js';
import { finish } from '../../../src/model/work.js';
import { PageStorage } from '../../../src/page/page-storage.js';
import {
  countsAt,
  merged,
  NO_PROGRESS,
  suggestedLevel,
} from '../../../src/page/riddles/progress.js';
import { RiddleBook } from '../../../src/page/riddles/riddle-book.js';

function browser() {
  const local = new Map();
  const world = { local, today: '2027-01-04' };
  world.load = (storage = new PageStorage(local)) => {
    const book = new RiddleBook(storage, () => world.today);
    return { book, storage, open: (shelf) => finish(book.open(shelf)) };
  };
  return world;
}

const dig = (puzzle) => puzzle.reveal(puzzle.proof(0).at(-1).squares[0]);
const mineIn = (puzzle) => puzzle.setup.layout.join('').indexOf('X');

function solve({ puzzle }) {
  while (puzzle.takesMoves) dig(puzzle);
}

describe('the book of riddles', () => {
  it('has a riddle again after a reload, with its slips, hints, flags and notes', () => {
    const { load } = browser();
    const { puzzle } = load().open(2);
    dig(puzzle);
    puzzle.reveal(mineIn(puzzle));
    puzzle.hint(0);
    puzzle.toggleFlag(mineIn(puzzle));
    puzzle.note(puzzle.board.join('').indexOf('.'));
    const back = load().open(2).puzzle;
    expect([back.state, back.notes]).to.deep.equal([puzzle.state, puzzle.notes]);
    expect(back.state).to.include({ slips: 1, hints: 1 });
  });

  it('suggests the next level after three perfect riddles', () => {
    const { book, open } = browser().load();
    const helped = open(1);
    helped.puzzle.hint(0);
    solve(helped);
    for (const name of [2, 3, 4]) {
      expect([open(1).name, suggestedLevel(book.progress)]).to.deep.equal([name, 1]);
      solve(open(1));
    }
    expect(countsAt(book.progress, 1)).to.deep.equal({ solved: 4, perfect: 3 });
    expect(suggestedLevel(book.progress)).to.equal(2);
  });

  it('counts a riddle once that two tabs solve, and says which tab is behind', () => {
    const { load } = browser();
    const [a, b] = [load(), load()];
    const [here, there] = [a.open(1), b.open(1)];
    dig(here.puzzle);
    expect([a.book.isBehind(1, here), b.book.isBehind(1, there)]).to.deep.equal([false, true]);
    [here, there].forEach(solve);
    expect(countsAt(a.book.progress, 1).solved).to.equal(1);
  });

  it('keeps a streak of days, which yesterday’s riddle holds open while it is under way', () => {
    const world = browser();
    const { book, open } = world.load();
    const sleep = (days = 1) => (world.today = addDays(world.today, days));
    solve(open('daily'));
    sleep();
    open('daily').puzzle.hint(0);
    sleep();
    expect([book.streak, book.dueDay]).to.deep.equal([1, '2027-01-05']);
    solve(open('daily'));
    expect([book.streak, book.dueDay]).to.deep.equal([2, '2027-01-06']);
    sleep();
    expect(book.streak).to.equal(0);
  });

  it('sets damaged progress aside, and leaves that of a newer version alone', () => {
    for (const [text, problem] of [
      ['{"version":4,"levels":7}', 'storageDamaged'],
      ['{"version":99,"levels":7}', 'storageNewer'],
    ]) {
      const { local, load } = browser();
      for (const name of ['riddles', 'riddle:1']) local.set(`mines-page:${name}`, text);
      const { book, storage, open } = load();
      solve(open(1));
      expect([countsAt(book.progress, 1).solved, storage.problem.key]).to.deep.equal([1, problem]);
      expect(local.get('mines-page:riddles')).to.equal(text);
    }
  });

  it('merges two records into all that either has solved', () => {
    const of = (marks, days) => ({ levels: NO_PROGRESS.levels.with(0, marks), days });
    const ours = of('sp', { '2027-01-04': [1, 0] });
    const theirs = of('pss', { '2027-01-04': [0, 0], '2027-01-05': [0, 2] });
    expect(merged(ours, theirs)).to.deep.equal(of('pps', { ...theirs.days, ...ours.days }));
  });
});
