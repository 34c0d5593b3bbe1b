import { gridOf } from '../../model/board/layout.js';
import { areNotes } from '../../model/board/notes.js';
import { isWhole, LAST_GAME } from '../../model/input.js';
import { addDays } from '../../model/months.js';
import { Puzzle, type PuzzleProgress } from '../../model/puzzle/puzzle.js';
import { riddleLevel, riddleWork } from '../../model/puzzle/riddle.js';
import { puzzleSetup, type PuzzleSetup } from '../../model/puzzle/setup.js';
import { ensure, isSameJson } from '../../model/storage/fields.js';
import type { Format } from '../../model/storage/versioned-store.js';
import { isDateText } from '../../model/time-text.js';
import type { Work } from '../../model/work.js';
import type { PageStorage } from '../page-storage.js';
import {
  isPerfect,
  NO_PROGRESS,
  PROGRESS,
  streakOf,
  type Help,
  type Progress,
} from './progress.js';

/** Each level has one riddle in play, and so has the daily. */
export type Shelf = number | 'daily';

/** It holds the riddle itself, because a later release may deal another under that name. */
interface Play extends PuzzleSetup, PuzzleProgress {
  /** Its number, or its date. */
  name: number | string;
}

export interface OpenRiddle {
  name: Play['name'];
  puzzle: Puzzle;
}

const PLAY: Format<Play> = (fields) => {
  const { name, level, board, notes, slips, hints } = fields;
  const setup = puzzleSetup(fields);
  ensure(setup.layout && setup.mines && isWhole(slips) && isWhole(hints));
  ensure(
    (isWhole(name, 1, LAST_GAME) || isDateText(name)) && areNotes(notes, gridOf(setup.layout)),
  );
  const { position } = puzzleSetup({ ...setup, position: board });
  return {
    ...setup,
    name,
    level: riddleLevel('level', level),
    board: [...position],
    notes,
    slips,
    hints,
  };
};

function progressOf({ state: { board, slips, hints }, notes }: Puzzle): PuzzleProgress {
  return { board, notes: [...notes], slips, hints };
}

/** The page's riddles: those in play, and what has been solved. */
export class RiddleBook {
  #storage: PageStorage;
  #today: () => string;

  constructor(storage: PageStorage, today: () => string) {
    this.#storage = storage;
    this.#today = today;
  }

  get progress(): Progress {
    return this.#storage.read('riddles', PROGRESS) ?? NO_PROGRESS;
  }

  /** Today, or yesterday while that riddle is under way. */
  get dueDay(): string {
    const yesterday = addDays(this.#today(), -1);
    const isOpen = this.#play('daily')?.name === yesterday && !this.progress.days[yesterday];
    return isOpen ? yesterday : this.#today();
  }

  get streak(): number {
    return streakOf(this.progress, this.#today(), [this.#today(), this.dueDay]);
  }

  isUnderWay(shelf: Shelf): boolean {
    const name = this.#dueOn(shelf);
    return this.#play(shelf)?.name === name && !this.progress.days[name];
  }

  /** Whether another tab has gone on with this shelf. */
  isBehind(shelf: Shelf, { name, puzzle }: OpenRiddle): boolean {
    const play = this.#play(shelf);
    const { board, notes, slips, hints } = play ?? {};
    const areAlike = isSameJson({ board, notes, slips, hints }, progressOf(puzzle));
    return play?.name === name ? !areAlike : puzzle.takesMoves && this.#dueOn(shelf) !== name;
  }

  /** The riddle that is under way there, or else the next. Each change to it is stored. */
  *open(shelf: Shelf, name = this.#dueOn(shelf)): Work<OpenRiddle> {
    const stored = this.#play(shelf);
    const play = stored?.name === name ? stored : undefined;
    const { position, layout, mines, level } =
      play ??
      (yield* riddleWork(shelf === 'daily' ? { date: name } : { level: shelf, game: name }));
    const setup = { position, layout, mines, level };
    const puzzle = new Puzzle(setup, 'all');
    if (play) puzzle.resume(play);
    puzzle.subscribe(() => {
      const progress = progressOf(puzzle);
      this.#storage.write(`riddle:${shelf}`, PLAY, { name, ...setup, ...progress });
      if (!puzzle.takesMoves) this.#count(shelf, name, [progress.slips, progress.hints]);
    });
    return { name, puzzle };
  }

  #play(shelf: Shelf): Play | undefined {
    return this.#storage.read(`riddle:${shelf}`, PLAY);
  }

  #dueOn(shelf: Shelf): Play['name'] {
    return shelf === 'daily'
      ? this.dueDay
      : (this.progress.levels[shelf - 1].length % LAST_GAME) + 1;
  }

  #count(shelf: Shelf, name: Play['name'], help: Help): void {
    const { levels, days } = this.progress;
    if (this.#dueOn(shelf) !== name) return;
    const next =
      shelf === 'daily'
        ? { levels, days: { [name]: help, ...days } }
        : {
            days,
            levels: levels.with(shelf - 1, levels[shelf - 1] + (isPerfect(help) ? 'p' : 's')),
          };
    this.#storage.write('riddles', PROGRESS, next);
  }
}
