/* Reads the steps of hints as a strict learner would. It shares no code with the solver. */
import { around } from './brute-force.js';

const same = (a, b) => a.length === b.length && a.every((each) => b.includes(each));

/** Whether some layout meets the facts, each `{ squares, count }`, with a total that `fits`. */
function canMeet(facts, fits, chosen = new Map()) {
  const tally = (squares, value) => squares.filter((at) => chosen.get(at) === value).length;
  const isBroken = ({ squares, count }) =>
    tally(squares, 1) > count || tally(squares, 0) > squares.length - count;
  if (facts.some(isBroken)) return false;
  const next = facts.flatMap(({ squares }) => squares).find((at) => !chosen.has(at));
  if (next === undefined) return fits(tally([...chosen.keys()], 1), chosen.size);
  return [0, 1].some((value) => canMeet(facts, fits, new Map(chosen).set(next, value)));
}

/** Follows the links from the opposite of what the step finds, and from its own premises alone. */
function endsInClash({ kind, squares, links, knownMines, knownSafe }, board, mines) {
  const supposed = new Map([...knownMines.map((at) => [at, 1]), ...knownSafe.map((at) => [at, 0])]);
  supposed.set(squares[0], +(kind === 'safe'));
  const isSound = (link, at) => {
    if (faultOf(link, board, mines, supposed) || (link.numbers.length > 2 && !link.groups))
      return false;
    for (const square of link.squares) supposed.set(square, +(link.kind === 'mine'));
    return (link.kind === 'clash') === (at === links.length - 1);
  };
  return links.length > 0 && links.length <= 8 && links.every(isSound);
}

/** What is wrong with a step, or nothing. `known` has 1 or 0 for each square shown before it. */
export function faultOf(step, board, mines, known) {
  const symbols = board.join('');
  const { argument, kind, squares, numbers, knownMines, knownSafe, needs, shared } = step;
  if (knownMines.some((at) => known.get(at) !== 1)) return 'It leans on a mine never shown.';
  if (knownSafe.some((at) => known.get(at) !== 0)) return 'It leans on a square never shown safe.';
  const isUnknown = (at) =>
    '.F'.includes(symbols[at]) && !knownMines.includes(at) && !knownSafe.includes(at);
  const isMine = (at) => '*X'.includes(symbols[at]) || knownMines.includes(at);
  const facts = numbers.map((number) => {
    const near = around(number, board.length, board[0].length);
    return { squares: near.filter(isUnknown), count: symbols[number] - near.filter(isMine).length };
  });
  if (numbers.some((at) => !/\d/.test(symbols[at]))) return 'It names a square with no number.';
  if (!squares.length !== (kind === 'clash') || !squares.every(isUnknown))
    return 'It finds nothing.';
  const [a, b] = facts;
  const outside = (fact) => fact.squares.filter((at) => !shared.includes(at));
  const all = [...symbols].map((_, at) => at);
  const minesLeft = mines - all.filter(isMine).length;
  const cannotBeOtherwise = (fits) =>
    squares.every((at) => !canMeet([{ squares: [at], count: +(kind === 'safe') }, ...facts], fits));
  const countsTwo = () =>
    same(
      shared,
      a.squares.filter((at) => b.squares.includes(at)),
    ) && `${needs}` === `${a.count},${b.count}`;
  const { groups } = step;
  const grouped = groups?.flatMap((group) => group.squares);
  const ungrouped = groups && all.filter((at) => isUnknown(at) && !grouped.includes(at));
  /** The sum of the groups' mines, if each has the figure that its own number gives. Else NaN. */
  const sumBy = (figure) => {
    const isSound = (group, at) =>
      group.number === numbers[at] &&
      group.squares.every((square) => facts[at].squares.includes(square)) &&
      facts[at].squares.every((square) => grouped.includes(square)) &&
      group.mines === figure(facts[at], group);
    const areApart = new Set(grouped).size === grouped.length;
    const isRight = needs[0] === minesLeft && areApart && groups.every(isSound);
    return isRight ? groups.reduce((sum, group) => sum + group.mines, 0) : NaN;
  };
  const need = () =>
    sumBy((fact, group) => fact.count - fact.squares.length + group.squares.length);
  const room = () => sumBy((fact) => fact.count) + ungrouped.length;
  const holds = {
    overTotal: () => need() > minesLeft,
    underTotal: () => room() < minesLeft,
    sum: () => (kind === 'safe' ? need() : room()) === minesLeft && same(squares, ungrouped),
    full: () => kind === 'safe' && !a.count && same(squares, a.squares),
    short: () =>
      kind === 'mine' &&
      facts.every((fact) => fact.count === fact.squares.length) &&
      same(squares, [...new Set(facts.flatMap((fact) => fact.squares))]),
    shared: () =>
      kind === 'safe' &&
      countsTwo() &&
      !outside(a).length &&
      a.count === b.count &&
      same(squares, outside(b)),
    surplus: () =>
      kind === 'mine' &&
      countsTwo() &&
      a.count - b.count === squares.length &&
      same(squares, outside(a)),
    tooMany: () => a.count < 0,
    tooFew: () => a.count > a.squares.length,
    tooTight: () => countsTwo() && a.count - b.count > outside(a).length,
    suppose: () => squares.length === 1 && endsInClash(step, board, mines),
    group: () => cannotBeOtherwise(() => true),
    total: () =>
      needs[0] === minesLeft &&
      cannotBeOtherwise(
        (laid, seen) =>
          laid <= minesLeft && minesLeft - laid <= all.filter(isUnknown).length - seen,
      ),
  };
  return holds[groups && argument === 'total' ? 'sum' : argument]()
    ? undefined
    : `Its argument, ${argument}, does not hold.`;
}

/** Throws at the first faulty step, and adds what each shows to `known`. */
export function checkSteps(steps, board, mines, known = new Map()) {
  for (const step of steps) {
    const fault = faultOf(step, board, mines, known);
    if (fault) throw new Error(`${fault} ${JSON.stringify(step)} on ${board.join(' ')}`);
    for (const square of step.squares) known.set(square, +(step.kind === 'mine'));
  }
}
