// npm run bench explain: how often a step of three or more numbers can be spelled out.
import { explain } from '../../src/model/index.js';
import { stuckPositions } from '../model/solver/stuck-positions.js';
import { countArgument } from './count.js';
import { rounded } from './timing.js';

const GAMES = countArgument(2000);

/** The way in which the hardest of the steps is shown. */
function proofIn(steps) {
  if (steps.some(({ argument, groups }) => /group|total/.test(argument) && !groups)) return 'none';
  if (steps.some(({ links }) => links?.at(-1).groups)) return 'a chain to a sum';
  return steps.some(({ groups }) => groups) ? 'a sum' : 'a chain';
}

const counts = { 'by the numbers': {}, 'with the total': {} };
const times: number[] = [];
for (const { board, mines } of stuckPositions('expert', GAMES)) {
  const began = performance.now();
  const proof = proofIn(explain(board, mines));
  times.push(performance.now() - began);
  const row = counts[explain(board) ? 'by the numbers' : 'with the total'];
  row[proof] = (row[proof] ?? 0) + 1;
}
for (const row of Object.values(counts)) {
  const all = Object.values<number>(row).reduce((sum, count) => sum + count, 0);
  row['% spelled out'] = rounded(100 - (100 * (row.none ?? 0)) / all, 1);
}
times.sort((a, b) => a - b);
console.log(`${times.length} positions of ${GAMES} Expert games that no two numbers decide`);
console.table(counts);
console.log(
  `median ${times[times.length >> 1].toFixed(1)} ms, worst ${times.at(-1)!.toFixed(0)} ms`,
);
