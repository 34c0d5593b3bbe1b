/* A slow, plain player that never guesses. It shares no code with the solver that it checks. */
import { around } from './brute-force.js';

/** Whether deduction alone wins from `first`. Opening a mine throws. */
export function winsByDeduction(mines, rows, columns, first) {
  const total = mines.reduce((sum, mine) => sum + mine, 0);
  const undecided = new Set(mines.keys());
  const marked = new Set();
  const numbers = new Map();
  const open = (square) => {
    if (mines[square]) throw new Error(`The checker opened the mine on ${square}.`);
    undecided.delete(square);
    const neighbours = around(square, rows, columns);
    numbers.set(square, { neighbours, shows: neighbours.filter((near) => mines[near]).length });
  };

  open(first);
  for (let opened = 1; opened < mines.length - total;) {
    const facts = [];
    for (const [square, { neighbours, shows }] of numbers) {
      const squares = neighbours.filter((near) => undecided.has(near));
      const count = shows - neighbours.filter((near) => marked.has(near)).length;
      if (squares.length) facts.push({ squares, count });
      else numbers.delete(square);
    }
    const { safe = [], mined = [] } =
      byOneFact(facts) ?? byTwoFacts(facts) ?? bySearch(facts, undecided, total - marked.size);
    if (!safe.length && !mined.length) return false;
    for (const square of mined) {
      marked.add(square);
      undecided.delete(square);
    }
    for (const square of new Set(safe)) {
      open(square);
      opened++;
    }
  }
  return true;
}

function byOneFact(facts) {
  const safe = facts.flatMap(({ squares, count }) => (count ? [] : squares));
  const mined = facts.flatMap(({ squares, count }) => (count === squares.length ? squares : []));
  return safe.length || mined.length ? { safe, mined } : null;
}

function byTwoFacts(facts) {
  for (const one of facts) {
    for (const other of facts) {
      const mined = one.squares.filter((square) => !other.squares.includes(square));
      if (mined.length !== one.count - other.count) continue;
      const safe = other.squares.filter((square) => !one.squares.includes(square));
      if (safe.length || mined.length) return { safe, mined };
    }
  }
  return null;
}

/** The squares that no layout with the right number of mines has a mine on. */
function bySearch(facts, undecided, minesLeft) {
  const groups = linkedGroups(facts).map(listLayouts);
  const seen = new Set(facts.flatMap(({ squares }) => squares));
  const unseen = [...undecided].filter((square) => !seen.has(square));
  const sums = (list) =>
    list.reduce(
      (sofar, group) => [...new Set(sofar.flatMap((sum) => [...group.keys()].map((n) => sum + n)))],
      [0],
    );
  const fits = (sum) => sum <= minesLeft && minesLeft - sum <= unseen.length;

  const doubtful = new Set(sums(groups).some((sum) => fits(sum) && sum < minesLeft) ? unseen : []);
  for (const group of groups) {
    const elsewhere = sums(groups.filter((other) => other !== group));
    for (const [count, squares] of group) {
      if (elsewhere.some((sum) => fits(sum + count))) squares.forEach((at) => doubtful.add(at));
    }
  }
  return { safe: [...undecided].filter((square) => !doubtful.has(square)) };
}

function linkedGroups(facts) {
  const left = new Set(facts);
  const groups = [];
  for (const start of left) {
    const group = [start];
    left.delete(start);
    for (const { squares } of group) {
      for (const other of left) {
        if (other.squares.some((at) => squares.includes(at)) && left.delete(other))
          group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** For each number of mines that the facts allow, the squares that may then hold one. */
function listLayouts(facts) {
  const squares = [...new Set(facts.flatMap((fact) => fact.squares))];
  const chosen = new Map();
  const byCount = new Map();
  const possible = (fact) => {
    const count = (value) => fact.squares.filter((at) => chosen.get(at) === value).length;
    return count(true) <= fact.count && count(false) <= fact.squares.length - fact.count;
  };
  const choose = (place) => {
    if (place === squares.length) {
      const mined = squares.filter((square) => chosen.get(square));
      byCount.set(mined.length, new Set([...(byCount.get(mined.length) ?? []), ...mined]));
      return;
    }
    const touched = facts.filter((fact) => fact.squares.includes(squares[place]));
    for (const value of [false, true]) {
      chosen.set(squares[place], value);
      if (touched.every(possible)) choose(place + 1);
    }
    chosen.delete(squares[place]);
  };
  choose(0);
  return byCount;
}
