/*
 * npm run bench mahjongg [deals | hints | difficulty] [layout]
 *
 * The layout `large` is a picture of 228 tiles.
 * A slow case is timed again and its best time kept, so that the tables show our work and not the
 * scheduler's.
 */
import { LAST_GAME } from '../../src/model/input.js';
import { builtToWin, deal } from '../../src/model/mahjongg/deal.js';
import { LAYOUT_NAMES } from '../../src/model/mahjongg/layouts.js';
import { pileOf } from '../../src/model/mahjongg/pile.js';
import { HINT_STEPS, solve } from '../../src/model/mahjongg/solver.js';
import { freePairs, lettersOn, without, type Board } from '../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../src/model/random.js';
import { finish } from '../../src/model/work.js';
import { winsByPairing } from '../model/mahjongg/boards.js';
import { LARGE } from '../model/mahjongg/pictures.js';
import { printStretches, rounded, spread } from './timing.js';

const GAMES_PLAYED = 1000;
const UNGUIDED_DEALS = 100;
const SLOW_MS = 2;

/** Clock time includes other programs, and CPU time other threads: the smaller is nearer. */
function timeOnce<Result>(task: () => Result): [Result, number] {
  const usage = process.cpuUsage();
  const start = performance.now();
  const result = task();
  const clockMs = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return [result, Math.min(clockMs, (user + system) / 1000)];
}

/** Does a task, and adds its time to a list. */
function timeInto<Result>(times: number[], task: () => Result): Result {
  const [result, ms] = timeOnce(task);
  times.push(ms < SLOW_MS ? ms : Math.min(ms, timeOnce(task)[1], timeOnce(task)[1]));
  return result;
}

const LAYOUTS = [...LAYOUT_NAMES, LARGE];
const nameOf = (layout: string): string => (layout === LARGE ? 'large' : layout);

const percent = (count: number, of: number): number => rounded((100 * count) / of, 3);

/** Every position of a game in which each move is drawn from the free pairs, with the last. */
function randomPlay(layout: string, board: Board, game: number): Board[] {
  const random = seededRandom(game, 2);
  const boards = [board];
  for (let pairs; (pairs = freePairs(pileOf(layout), board)).length;) {
    boards.push((board = without(board, pairs[random(pairs.length)])));
  }
  return boards;
}

function deals(layouts: readonly string[]): void {
  const table: Record<string, object> = {};
  for (const layout of layouts) {
    const [, firstMs] = timeOnce(() => deal(layout, 1));
    const times: number[] = [];
    const boards = new Set<Board>();
    let won = 0;
    for (let game = 1; game <= LAST_GAME; game++) {
      const { board, pairing } = timeInto(times, () => deal(layout, game));
      boards.add(board);
      if (winsByPairing(pileOf(layout), board, pairing)) won++;
    }
    if (Math.min(boards.size, won) < LAST_GAME) process.exitCode = 1;
    table[nameOf(layout)] = {
      ...spread(times),
      'first ms': rounded(firstMs),
      different: boards.size,
      won,
    };
  }
  console.log('Every deal, and whether a checker with its own rules accepts its win');
  console.table(table);
}

function hintsOn(layout: string): void {
  const pile = pileOf(layout);
  const times = { hint: [] as number[], 'first hint': [] as number[], shuffle: [] as number[] };
  const guided = { winnable: 0, lost: 0, unsure: 0 };
  const atFirst = { ...guided };
  for (let game = 1; game <= GAMES_PLAYED; game++) {
    const dealt = deal(layout, game);
    let guide = dealt.pairing;
    // The last position has no move to hint at.
    for (const [turn, board] of randomPlay(layout, dealt.board, game).slice(0, -1).entries()) {
      const answer = timeInto(times.hint, () =>
        finish(solve(pile, board, { mostSteps: HINT_STEPS, guide })),
      );
      // The first hint of a game has only the deal's own pairing to go by.
      const first = timeInto(times['first hint'], () =>
        finish(solve(pile, board, { mostSteps: HINT_STEPS, guide: dealt.pairing })),
      );
      guided[typeof answer === 'string' ? answer : 'winnable']++;
      atFirst[typeof first === 'string' ? first : 'winnable']++;
      if (typeof answer !== 'string') guide = answer;
      if (turn % 10) continue;
      timeInto(times.shuffle, () => builtToWin(pile, board, seededRandom(game, turn)));
    }
  }
  const shares = (counts: object): object =>
    Object.fromEntries(
      Object.entries(counts).map(([name, count]) => [
        `${name} %`,
        percent(count, times.hint.length),
      ]),
    );
  console.log(`Every position of ${GAMES_PLAYED} games of random play: ${nameOf(layout)}`);
  console.table({
    hint: { ...spread(times.hint), ...shares(guided) },
    'first hint': { ...spread(times['first hint']), ...shares(atFirst) },
    shuffle: spread(times.shuffle),
  });
  const starts = Array.from({ length: UNGUIDED_DEALS }, (_, game) => deal(layout, game + 1).board);
  printStretches({
    'a deal, no guide': [starts, (board: Board) => solve(pile, board, { mostSteps: HINT_STEPS })],
  });
}

function difficulty(layouts: readonly string[]): void {
  const table: Record<string, object> = {};
  for (const layout of layouts) {
    let won = 0;
    for (let game = 1; game <= GAMES_PLAYED; game++) {
      if (!lettersOn(randomPlay(layout, deal(layout, game).board, game).at(-1)!).length) won++;
    }
    table[nameOf(layout)] = {
      tiles: pileOf(layout).spots.length,
      'won %': percent(won, GAMES_PLAYED),
    };
  }
  console.log(`Random play, on the first ${GAMES_PLAYED} deals`);
  console.table(table);
}

const [chosenPart, chosenLayout] = process.argv.slice(2);
const layouts = LAYOUTS.filter((layout) => !chosenLayout || nameOf(layout) === chosenLayout);
const PARTS = {
  deals: () => deals(layouts),
  hints: () => (chosenLayout ? layouts : ['turtle', LARGE]).forEach(hintsOn),
  difficulty: () => difficulty(layouts),
};
const parts = Object.entries(PARTS).filter(([name]) => name === (chosenPart ?? name));
if (!parts.length || !layouts.length) {
  console.error(
    `Parts: ${Object.keys(PARTS).join(', ')}. Layouts: ${LAYOUTS.map(nameOf).join(', ')}.`,
  );
  process.exit(1);
}
for (const [, run] of parts) run();
