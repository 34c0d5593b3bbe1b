/* A player with the three means of the manual. It shares no code with the solver that it checks. */
import { around } from './brute-force.js';

const neighbourLists = new Map();

function neighboursOn(rows, columns) {
  const key = `${rows} ${columns}`;
  if (!neighbourLists.has(key)) {
    const lists = Array.from({ length: rows * columns }, (_, at) => around(at, rows, columns));
    neighbourLists.set(key, lists);
  }
  return neighbourLists.get(key);
}

export class Logician {
  /** By square: `open`, `mine`, `safe`, or null while it is undecided. */
  #kinds;
  /** What the open squares show, while they have an undecided neighbour. */
  #numbers = new Map();
  #safe = new Set();
  #minesLeft;

  /** With `mines` null, any total fits. */
  constructor(rows, columns, mines) {
    this.neighbours = neighboursOn(rows, columns);
    this.#kinds = new Array(rows * columns).fill(null);
    this.#minesLeft = mines;
  }

  get undecided() {
    return [...this.#kinds.keys()].filter((square) => !this.#kinds[square]);
  }

  /** Takes in the number on a square that was opened, `!` if it has none, or `*` for a hit. */
  see(square, symbol) {
    if (symbol === '*') return void this.#mark([square], 'mine');
    this.#kinds[square] = 'open';
    this.#safe.delete(square);
    if (symbol !== '!') this.#numbers.set(square, Number(symbol));
  }

  /** The simplest means that proves a square safe, and all that it proves safe. Null if none does. */
  step() {
    for (const means of ['simple', 'pair', 'deep']) {
      const safe = this.prove(means);
      if (safe.length) return { means, safe };
    }
    return null;
  }

  /** Applies a means until it proves no more, and gives the covered squares known to be safe. */
  prove(means) {
    while (this.#byOneNumber() || (means !== 'simple' && this.#byTwoNumbers()));
    if (means === 'deep') this.#byAllNumbers();
    return [...this.#safe];
  }

  /** True if that is news. */
  #mark(squares, kind) {
    const news = squares.filter((square) => !this.#kinds[square]);
    for (const square of news) {
      this.#kinds[square] = kind;
      if (kind === 'safe') this.#safe.add(square);
      else if (this.#minesLeft !== null) this.#minesLeft--;
    }
    return news.length > 0;
  }

  /** Marks squares of which from `least` to `most` are mines, if that settles them. */
  #settle(squares, least, most) {
    if (!most) return this.#mark(squares, 'safe');
    return least === squares.length && this.#mark(squares, 'mine');
  }

  #facts() {
    const facts = [];
    for (const [square, shows] of this.#numbers) {
      const fact = { squares: [], needs: shows };
      for (const near of this.neighbours[square]) {
        if (!this.#kinds[near]) fact.squares.push(near);
        else if (this.#kinds[near] === 'mine') fact.needs--;
      }
      if (fact.squares.length) facts.push(fact);
      else this.#numbers.delete(square);
    }
    return facts;
  }

  #byOneNumber() {
    if (this.#minesLeft === 0) return this.#mark(this.undecided, 'safe');
    return this.#facts().filter(({ squares, needs }) => this.#settle(squares, needs, needs)).length;
  }

  #byTwoNumbers() {
    const facts = this.#facts();
    const touching = factsBySquare(facts);
    let hasNews = false;
    for (const one of facts) {
      for (const other of new Set(one.squares.flatMap((square) => touching.get(square)))) {
        const own = one.squares.filter((square) => !other.squares.includes(square));
        const shared = one.squares.length - own.length;
        const least = Math.max(0, other.needs - (other.squares.length - shared));
        const most = Math.min(shared, other.needs);
        if (this.#settle(own, one.needs - most, one.needs - least)) hasNews = true;
      }
    }
    return hasNews;
  }

  /** A set of counts of mines is a big integer, with one bit for each count. */
  #byAllNumbers() {
    const [facts, total] = [this.#facts(), this.#minesLeft];
    const touching = factsBySquare(facts);
    const inland = this.undecided.filter((square) => !touching.has(square));
    const groups = linkedGroups(facts, touching).map((group) => waysThrough(group, touching));
    const sumsOf = (list) => list.reduce((sums, { counts }) => addCounts(sums, counts), 1n);
    const fits = (sum) => total === null || (sum <= total && total - sum <= inland.length);
    for (const group of groups) {
      const elsewhere = members(sumsOf(groups.filter((other) => other !== group)));
      const allowed = members(group.counts).filter((own) => elsewhere.some((n) => fits(own + n)));
      for (const [square, values] of group.valuesWith(allowed)) {
        if (!values.size) throw new Error('No layout fits what was shown.');
        if (values.size === 1) this.#mark([square], values.has(1n) ? 'mine' : 'safe');
      }
    }
    if (total === null) return;
    const sums = members(sumsOf(groups)).filter(fits);
    this.#settle(inland, total - sums.at(-1), total - sums[0]);
  }
}

const members = (counts) =>
  [...counts.toString(2)].reverse().flatMap((bit, count) => (bit === '1' ? [count] : []));
const addCounts = (one, other) => members(other).reduce((sums, n) => sums | (one << BigInt(n)), 0n);

function factsBySquare(facts) {
  const touching = new Map();
  for (const fact of facts) {
    for (const square of fact.squares)
      touching.set(square, [...(touching.get(square) ?? []), fact]);
  }
  return touching;
}

function linkedGroups(facts, touching) {
  const left = new Set(facts);
  const groups = [];
  for (const start of left) {
    const group = new Set([start]);
    for (const fact of group) {
      left.delete(fact);
      for (const square of fact.squares) touching.get(square).forEach((next) => group.add(next));
    }
    groups.push([...group]);
  }
  return groups;
}

/** Decides a group's squares in turn. Choices that leave the same needs go on as one. */
function waysThrough(facts, touching) {
  const squares = [...new Set(facts.flatMap((fact) => fact.squares))];
  const room = facts.map((fact) => fact.squares.length);
  const choices = [];
  let states = [{ needs: facts.map((fact) => fact.needs), counts: 1n, wanted: 0n }];
  for (const square of squares) {
    const places = touching.get(square).map((fact) => facts.indexOf(fact));
    for (const place of places) room[place]--;
    const next = new Map();
    for (const from of states) {
      for (const value of [0n, 1n]) {
        const needs = [...from.needs];
        for (const place of places) needs[place] -= Number(value);
        if (places.some((place) => needs[place] < 0 || needs[place] > room[place])) continue;
        const key = needs.join('');
        if (!next.has(key)) next.set(key, { needs, counts: 0n, wanted: 0n });
        next.get(key).counts |= from.counts << value;
        choices.push({ square, value, from, to: next.get(key) });
      }
    }
    states = [...next.values()];
  }
  const [end] = states;
  if (!end) throw new Error('No layout fits what was shown.');
  return {
    counts: end.counts,
    /** By square, the values that it can take if the group holds one of these counts. */
    valuesWith(allowed) {
      const values = new Map(squares.map((square) => [square, new Set()]));
      for (const count of allowed) end.wanted |= 1n << BigInt(count);
      for (const { square, value, from, to } of choices.toReversed()) {
        from.wanted |= to.wanted >> value;
        if ((from.counts << value) & to.wanted) values.get(square).add(value);
      }
      return values;
    },
  };
}
