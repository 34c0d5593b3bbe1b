/*
 * Each board is a picture. A digit is open and `F` a flagged mine; the rest is covered:
 * `.` safe, `x` a mine, `s` a safe square to dig, `m` a mine to flag.
 */
import type { Position } from '../../../model/index.js';
import type { LearnKey } from '../text/en.js';
import { squaresWith, type Board } from './board.js';
import type { Step, Task } from './task.js';

export interface Lesson {
  /** Its address, and its name among the finished lessons: never changed. */
  id: string;
  title: LearnKey;
  /** A few squares that stand for it in the menu. */
  emblem: Board;
  tasks: Task[];
}

const at = (row: number, column: number): Position => ({ row, column });

const along = (row: number, first: number, last: number): Position[] =>
  Array.from({ length: last - first + 1 }, (_, index) => at(row, first + index));

function task(picture: string, say: LearnKey, more: Partial<Step> = {}): Task {
  const rows = picture.split(' ');
  const goal = { dig: squaresWith(rows, /s/), flag: squaresWith(rows, /m/) };
  return {
    layout: rows.map((row) => row.replace(/[^xmF]/g, '.').replace(/[xmF]/g, 'X')),
    position: rows.map((row) => row.replace(/[xms]/g, '.')),
    steps: [{ say, goal, ...more }],
  };
}

const dig = (...squares: Position[]): Step['goal'] => ({ dig: squares, flag: [] });

const FIRST_GAME: Task = {
  layout: ['.....X', '......', '...X..', '......', '..X.X.'],
  position: Array<string>(5).fill('......'),
  praise: 'firstWon',
  steps: [
    { say: 'firstDig', goal: dig(at(1, 1)), lettered: [at(1, 1)], given: at(1, 1) },
    {
      say: 'firstFlag',
      goal: { dig: [], flag: [at(2, 3)] },
      ringed: [at(1, 2)],
      lettered: [at(2, 3)],
    },
    { say: 'firstSafe', goal: dig(at(2, 4)), ringed: [at(1, 3)], lettered: [at(2, 4)] },
    { say: 'firstChord', goal: dig(at(1, 5), at(2, 5), ...along(3, 3, 5)), ringed: [at(2, 4)] },
    {
      say: 'firstFinish',
      goal: { dig: [at(4, 3), at(4, 5)], flag: [at(4, 2), at(4, 4), at(0, 5)] },
    },
  ],
};

export const LESSONS: readonly Lesson[] = [
  { id: 'first', title: 'firstTitle', emblem: ['01F.', '012.'], tasks: [FIRST_GAME] },
  {
    id: '1-1',
    title: 'oneOneTitle',
    emblem: ['..!.', '1111'],
    tasks: [
      task('.x..x x.sx. 11111 00000', 'oneOneWhy', {
        ringed: along(2, 0, 1),
        lettered: along(1, 0, 2),
      }),
      task('00000000 11111111 .xs.xs.x x..x..x.', 'oneOneAgain'),
    ],
  },
  {
    id: '1-2',
    title: 'oneTwoTitle',
    emblem: ['!..F', '1122'],
    tasks: [
      task('..x..x. xs.xm.x 1112221 0000000', 'oneTwoWhy', {
        ringed: along(2, 2, 3),
        lettered: along(1, 1, 4),
      }),
      task('01.x 02m. 02x. 01.. 01sx 01x.', 'oneTwoAgain'),
    ],
  },
  {
    id: '1-2-1',
    title: 'oneTwoOneTitle',
    emblem: ['F!F', '121'],
    tasks: [
      task('x..x. smsms 11211 00000', 'oneTwoOneWhy', {
        ringed: along(2, 1, 3),
        lettered: along(1, 0, 4),
      }),
      task('00000000 12221211 .xxsmsms x....x..', 'oneTwoOneAgain'),
    ],
  },
  {
    id: '1-2-2-1',
    title: 'oneTwoTwoOneTitle',
    emblem: ['!FF!', '1221'],
    tasks: [
      task('.x...x.. xssmmssx 11122111 00000000', 'oneTwoTwoOneWhy', {
        ringed: along(2, 2, 5),
        lettered: along(1, 1, 6),
      }),
      task('.x10 xs10 .s10 .m20 xm20 .s10 .s10 .x10', 'oneTwoTwoOneAgain'),
    ],
  },
  {
    id: 'reduce',
    title: 'reduceTitle',
    emblem: ['232', '1F1'],
    tasks: [
      task('.x..x smsms 12321 01F10 01110', 'reduceWhy', {
        ringed: along(2, 1, 3),
        lettered: along(1, 0, 4),
      }),
      task('1F2x. 112.x 001s. 001x. 001.x', 'reduceAgain'),
    ],
  },
  {
    id: 'count',
    title: 'countTitle',
    emblem: ['!!1', '!F2'],
    tasks: [
      task('ss100 sx210 12F10 01110', 'countWhy', {
        ringed: [at(0, 2), at(2, 0)],
        lettered: [...along(0, 0, 1), ...along(1, 0, 1)],
      }),
      task('01110 01F21 012sx 001xx', 'countAgain'),
    ],
  },
  {
    id: 'guess',
    title: 'guessTitle',
    emblem: ['1...', '..1.'],
    tasks: [
      task('1...x. x..... ...1.x ....x. .x.x..', 'guessWhy', {
        goal: 'guess',
        ringed: [at(0, 0), at(2, 3)],
      }),
      task('2x...x x..x.. ..x3.. ....x. .x....', 'guessAgain', { goal: 'guess' }),
    ],
  },
];
