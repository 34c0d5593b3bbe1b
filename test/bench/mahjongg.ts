/*
 * Times every deal, and a hint and a shuffle at every position of random games. A slow case is
 * timed again and its best time kept, so that the table shows our work and not the scheduler's.
 */
import { LAST_GAME } from '../../src/model/input.js';
import { deal, shuffled } from '../../src/model/mahjongg/deal.js';
import { winningPairing } from '../../src/model/mahjongg/solver.js';
import { freePair, freePlaces, without } from '../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../src/model/random.js';

const FRAME_MS = 1000 / 60;
const GAMES_PLAYED = 1000;

/** Clock time includes other programs, and CPU time other threads: the smaller is nearer. */
function timeOnce(task: () => unknown): number {
  const usage = process.cpuUsage();
  const start = performance.now();
  task();
  const clockMs = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(clockMs, (user + system) / 1000);
}

function time(task: () => unknown): number {
  const first = timeOnce(task);
  return first < 2 ? first : Math.min(first, ...[1, 2, 3, 4].map(() => timeOnce(task)));
}

const cold = [timeOnce(() => deal(1))];
const deals: number[] = [];
const hints: number[] = [];
const shuffles: number[] = [];

for (let game = 1; game <= LAST_GAME; game++) {
  let board = '';
  deals.push(time(() => (board = deal(game))));
  const random = seededRandom(game, 2);
  for (;;) {
    hints.push(time(() => freePair(board, winningPairing(board) ?? board)));
    if (game > GAMES_PLAYED) break;
    shuffles.push(time(() => shuffled(board, seededRandom(game, hints.length))));
    const free = freePlaces(board);
    const pairs = free.flatMap((a) =>
      free.filter((b) => a < b && board[a] === board[b]).map((b) => [a, b]),
    );
    if (!pairs.length) break;
    board = without(board, pairs[random(pairs.length)]);
  }
}

console.log('| Mahjongg | cases | median ms | 99% ms | slowest ms | of a frame |');
console.log('|---|--:|--:|--:|--:|--:|');
const rows = { 'first deal, cold': cold, deal: deals, hint: hints, shuffle: shuffles };
for (const [name, times] of Object.entries(rows)) {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))];
  const figures = [0.5, 0.99, 1].map((share) => at(share).toFixed(2)).join(' | ');
  console.log(
    `| ${name} | ${times.length} | ${figures} | ${Math.round((100 * at(1)) / FRAME_MS)}% |`,
  );
}
