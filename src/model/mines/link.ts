/*
 * v3.logic.guesses.rows.columns.start.lives.first.runs.board.check
 *
 * The board is its mines, or the date of a daily one. In place of the runs, v1 and v2 have a time to
 * beat. v1 has no logic and no guesses.
 */
import { Grid } from '../board/grid.js';
import { checkLayout, checkSize, LONGEST_SHOWN_SIDE } from '../board/layout.js';
import { levelOf, LEVELS, MOST_LIVES, type NamedLevel } from '../board/levels.js';
import {
  areExtended,
  checkRules,
  GUESSES_NAMES,
  LOGIC_NAMES,
  START_NAMES,
} from '../board/rules.js';
import { isWhole } from '../input.js';
import {
  dateField,
  ensureSound,
  findLink,
  linkFields,
  linkText,
  NONE,
  runsField,
} from '../race/link-text.js';
import { writeRuns } from '../race/run-text.js';
import { evenRun } from '../race/run.js';
import { orRefusal, Refusal } from '../refusal.js';
import { packLayout, unpackLayout } from './packed-layout.js';
import { layoutSetup, type Setup } from './setup.js';
import { dailySetup } from './special-boards.js';

/** The text after the `#`, for a daily board or one that is laid. */
export function writeLink(setup: Setup, runs = setup.runs): string {
  const { rows, columns, logic, guesses, start, lives, first, date, layout } = setup;
  return linkText([
    'v3',
    LOGIC_NAMES.indexOf(logic),
    GUESSES_NAMES.indexOf(guesses),
    rows,
    columns,
    START_NAMES.indexOf(start),
    lives,
    first ?? NONE,
    runs || NONE,
    date ?? packLayout(layout!),
  ]);
}

/** Whether the fragment is meant as a link, even one that cannot be read. */
export const looksLikeLink = (fragment: string): boolean => !!findLink(fragment, 'v');

/** A daily board's mines are not laid yet. */
export function readLink(text: unknown): Setup {
  const fields = [0, 0, ...linkFields(text, 'v', [7, 9, 9])].slice(-9) as string[];
  const [logic, guesses, rows, columns, start, lives, first] = fields.map(Number);
  const board = fields[8];
  const runs = runsField(
    /^\d{1,12}$/.test(fields[7]) ? writeRuns([evenRun(+fields[7])]) : fields[7],
  );
  checkSize(rows, columns, LONGEST_SHOWN_SIDE);
  ensureSound(isWhole(lives, 0, MOST_LIVES));
  const layout = unpackLayout(new Grid(rows, columns), board);
  if (!layout) {
    const level = (Object.keys(LEVELS) as NamedLevel[]).find(
      (name) => LEVELS[name].rows === rows && LEVELS[name].columns === columns,
    );
    ensureSound(level);
    return { ...dailySetup(level, lives, dateField(board)), runs };
  }
  const given = {
    start: START_NAMES[start],
    logic: LOGIC_NAMES[logic],
    guesses: GUESSES_NAMES[guesses],
  };
  const rules = orRefusal(() => checkRules(given, 'custom'));
  const hasFirst = fields[6] !== NONE;
  ensureSound(given.start && given.logic && given.guesses && !(rules instanceof Refusal));
  ensureSound(hasFirst ? layout.join('')[first] === '.' : !areExtended(rules));
  const setup = layoutSetup(checkLayout(layout), lives);
  return { ...setup, ...given, level: levelOf(setup), first: hasFirst ? first : undefined, runs };
}
