// npm run bench fair [games]: bots play Expert under fair guesses. All times are CPU time.
import { cpus } from 'node:os';
import { Minesweeper } from '../../src/model/index.js';
import { LAST_GAME } from '../../src/model/input.js';
import { seededRandom } from '../../src/model/random.js';
import { misfits } from '../model/solver/brute-force.js';
import { playByLogic } from '../model/solver/players.js';
import { countArgument } from './count.js';
import { spread, timed } from './timing.js';

const GAMES = countArgument(10_000);
const times = { first: [], simple: [], pair: [], deep: [], forced: [], needless: [] };

function playAll(games, lives, rashness) {
  const sums = { games, won: 0, unjudged: 0, 'changed numbers': 0 };
  for (let index = 0; index < games; index++) {
    const options = { level: 'expert', guesses: 'fair', lives, game: 1 + (index % LAST_GAME) };
    const game = new Minesweeper(options);
    const wrap = (reveal, means) => {
      const [before, isGuess] = [game.seen, means === 'forced' || means === 'needless'];
      times[means].push(timed(reveal));
      sums.unjudged += game.lastRuling === 'unjudged';
      if (isGuess) sums['changed numbers'] += misfits(before, game.layout);
    };
    const tally = playByLogic(game, seededRandom(index, rashness), { rashness, wrap });
    sums.won += game.status === 'won';
    for (const [name, count] of Object.entries(tally)) sums[name] = (sums[name] ?? 0) + count;
  }
  return sums;
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const careful = playAll(GAMES, 0, 0);
const rash = playAll(Math.ceil(GAMES / 10), 3, 10);
console.table({ 'guesses when forced': careful, 'guesses needlessly': rash });
console.log('A move, by what the bot knew of its square');
const kinds = Object.entries({ ...times, all: Object.values(times).flat() });
console.table(
  Object.fromEntries(kinds.flatMap(([name, list]) => (list.length ? [[name, spread(list)]] : []))),
);
const faults = [careful, rash].map(
  (sums) => sums.forcedHits + sums.needless - sums.needlessHits + sums['changed numbers'],
);
if (careful.won < GAMES || faults.some(Boolean)) process.exitCode = 1;
