/*
 * Proves squares by the count of mines left.
 *
 * A group is the squares of one number that no earlier group has taken. It needs that number's mines,
 * less one for each square that was taken. If the groups need all mines that are left, every other
 * square is safe. The same argument about safe squares shows that every other square is a mine.
 *
 * The best sum is found number by number. All that the numbers to come need to know of a choice is
 * which of their squares it has taken, so only the best of the choices that agree on that goes on.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import type { Effort } from '../effort.js';
import type { Clue } from '../knowledge.js';
import { premisesAmong, type Deduction, type Group, type Link } from './deduction.js';
import type { Scene } from './scene.js';

/** Nobody could follow a sum over more numbers. */
const MOST_CLUES = 200;
const MOST_CHOICES = 100;
/** Of two equal sums, the one with fewer groups and fewer shared squares is easier to check. */
const COST_OF_A_DETAIL = 1e-3;

/** What is still undecided. */
export interface Rest {
  clues: Clue[];
  minesLeft: number;
  unknownLeft: number;
}

interface Choice {
  groups: Group[];
  worth: number;
  taken: Square[];
}

function* bestChoice(clues: Clue[], countsMines: boolean, effort: Effort): Work<Choice> {
  const lastUse = new Map(clues.flatMap(({ squares }, at) => squares.map((each) => [each, at])));
  let choices: Choice[] = [{ groups: [], worth: 0, taken: [] }];
  for (const [at, { number, squares: all, mines }] of clues.entries()) {
    const next = new Map<string, Choice>();
    const keep = (groups: Group[], worth: number, ever: Square[]): void => {
      const taken = ever.filter((square) => lastUse.get(square)! > at).sort();
      const rival = next.get(`${taken}`);
      if (!rival || rival.worth < worth) next.set(`${taken}`, { groups, worth, taken });
    };
    for (const { groups, worth, taken } of choices) {
      const squares = all.filter((square) => !taken.includes(square));
      const elsewhere = all.length - squares.length;
      const gain = countsMines ? mines - elsewhere : squares.length - mines;
      const group = { number, squares, elsewhere, mines: countsMines ? gain : mines };
      keep(groups, worth, taken);
      if (gain > 0) {
        const cost = COST_OF_A_DETAIL * (1 + elsewhere);
        keep([...groups, group], worth + gain - cost, [...taken, ...squares]);
      }
    }
    choices = [...next.values()].sort((a, b) => b.worth - a.worth).slice(0, MOST_CHOICES);
    if (effort.spend(100 * next.size)) yield effort.progress;
  }
  return choices[0];
}

/**
 * The groups that need the most mines or, unless it `countsMines`, the most safe squares. `spare` is
 * how many of those are then left for all other squares.
 */
export function* sumOf(
  { clues, minesLeft, unknownLeft }: Rest,
  countsMines: boolean,
  effort: Effort,
): Work<Required<Pick<Link, 'numbers' | 'needs' | 'groups' | 'others'>> & { spare: number }> {
  const heeded = clues.length > MOST_CLUES ? [] : clues;
  const { groups, worth } = yield* bestChoice(heeded, countsMines, effort);
  const spare = (countsMines ? minesLeft : unknownLeft - minesLeft) - Math.ceil(worth);
  const others = unknownLeft - groups.flatMap(({ squares }) => squares).length;
  return { groups, spare, others, numbers: groups.map(({ number }) => number), needs: [minesLeft] };
}

/** The step that shows a square to be of this `kind` by a sum, if there is one. */
export function* proveBySum(
  square: Square,
  kind: Deduction['kind'],
  { knowledge, symbols, clues }: Scene,
): Work<Deduction | undefined> {
  const { known, minesLeft, unknownLeft, effort } = knowledge;
  const apart = clues.filter(({ squares }) => !squares.includes(square));
  const rest = { clues: apart, minesLeft, unknownLeft };
  const { spare, ...sum } = yield* sumOf(rest, kind === 'safe', effort);
  if (spare !== 0) return undefined;
  const grouped = new Set(sum.groups.flatMap(({ squares }) => squares));
  const all = [...known.keys()];
  const others = all.filter((at) => at !== square && !known[at] && !grouped.has(at));
  const premises = premisesAmong(all, knowledge, symbols);
  return { argument: 'total', kind, squares: [square, ...others], ...sum, ...premises };
}
