// npm run bench riddles [count]: deals riddles of each level in CPU time, and checks them.
import { riddle } from '../../src/model/index.js';
import { riddleWork } from '../../src/model/puzzle/riddle.js';
import { seededRandom } from '../../src/model/random.js';
import { hintsByTrial } from '../model/puzzle/by-hints.js';
import { checkRiddle } from '../model/puzzle/riddle-checker.js';
import { countArgument } from './count.js';
import { peerMs } from './peer.js';
import { printStretches, rounded, spread, timed } from './timing.js';

const GAMES = Array.from({ length: countArgument(200) }, (_, at) => at + 1);
const PEER_BOARDS = 500;

const startUp = peerMs('4x4n1', 1);
const peer = startUp === null ? NaN : (peerMs('30x16n99', PEER_BOARDS) - startUp) / PEER_BOARDS;
const table = {};
for (const level of [1, 2, 3, 4, 5, 6, 7]) {
  const riddles = [];
  const times = spread(GAMES.map((game) => timed(() => riddles.push(riddle({ level, game })))));
  const checks = riddles.map(checkRiddle);
  const sound = checks.filter(({ faults }) => !faults.length).length;
  const byTrial = riddles.reduce((sum, each, at) => sum + hintsByTrial(each, seededRandom(at)), 0);
  if (sound < GAMES.length || byTrial) process.exitCode = 1;
  const shares = checks.map(({ share }) => 100 * share);
  table[level] = {
    ...times,
    'median ÷ sgt-mines Expert': rounded(times['median ms'] / peer, 1),
    sound,
    '% by hard steps': rounded(shares.reduce((sum, share) => sum + share) / shares.length, 1),
    'least %': rounded(Math.min(...shares), 1),
    'hints by trial': byTrial,
  };
}
console.table(table);
printStretches({ 'level 7': [GAMES.slice(0, 5), (game) => riddleWork({ level: 7, game })] });
