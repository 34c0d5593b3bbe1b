/*
 * Each board is a picture. A digit is open and `F` a flagged mine; the rest is covered:
 * `.` safe, `x` a mine, `s` a safe square to dig, `m` a mine to flag. Squares count
 * from 0, in reading order.
 */
import type { Square } from '../../../model/board/grid.js';
import type { Layout } from '../../../model/board/layout.js';
import type { LearnKey } from '../text/en.js';
import { squaresWith, type Board } from '../board.js';

export interface Step {
  say: LearnKey;
  dig: Square[];
  flag: Square[];
  /** It asks for the safest guess. */
  isGuess?: boolean;
  /** The numbers that the words are about. */
  ringed?: Square[];
  /** The squares that the words call A, B, C and so on. */
  lettered?: Square[];
  /** A square that is given as safe, where nothing proves it. */
  given?: Square;
}

/** One board, and what to do on it. Each flag in `position` is proven by the numbers. */
export interface Task {
  layout: Layout;
  position: Board;
  steps: Step[];
  /** Said when the last step is done. */
  praise?: LearnKey;
}

export interface Lesson {
  /** Its address, and its name among the finished lessons: never changed. */
  id: string;
  title: LearnKey;
  /** A few squares that stand for it in the menu. */
  emblem: Board;
  tasks: Task[];
}

function task(picture: string, say: LearnKey, more: Partial<Step> = {}): Task {
  const rows = picture.split(' ');
  return {
    layout: rows.map((row) => row.replace(/[^xmF]/g, '.').replace(/[xmF]/g, 'X')),
    position: rows.map((row) => row.replace(/[xms]/g, '.')),
    steps: [{ say, dig: squaresWith(rows, 's'), flag: squaresWith(rows, 'm'), ...more }],
  };
}

const FIRST_GAME: Task = {
  layout: ['.....X', '......', '...X..', '......', '..X.X.'],
  position: Array<string>(5).fill('......'),
  praise: 'firstWon',
  steps: [
    { say: 'firstDig', dig: [7], flag: [], lettered: [7], given: 7 },
    { say: 'firstFlag', dig: [], flag: [15], ringed: [8], lettered: [15] },
    { say: 'firstSafe', dig: [16], flag: [], ringed: [9], lettered: [16] },
    { say: 'firstChord', dig: [11, 17, 21, 22, 23], flag: [], ringed: [16] },
    { say: 'firstFinish', dig: [27, 29], flag: [26, 28, 5] },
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
        ringed: [10, 11],
        lettered: [5, 6, 7],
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
        ringed: [16, 17],
        lettered: [8, 9, 10, 11],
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
        ringed: [11, 12, 13],
        lettered: [5, 6, 7, 8, 9],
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
        ringed: [18, 19, 20, 21],
        lettered: [9, 10, 11, 12, 13, 14],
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
        ringed: [11, 12, 13],
        lettered: [5, 6, 7, 8, 9],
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
        ringed: [2, 10],
        lettered: [0, 1, 5, 6],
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
        isGuess: true,
        ringed: [0, 15],
      }),
      task('2x...x x..x.. ..x3.. ....x. .x....', 'guessAgain', { isGuess: true }),
    ],
  },
];
