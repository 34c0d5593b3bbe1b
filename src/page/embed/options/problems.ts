import { dealAttributes } from '../../../model/mahjongg/configuration.js';
import { boardAttributes, studyAttributes } from '../../../model/mines/configuration.js';
import { givenPuzzle } from '../../../model/puzzle/given-puzzle.js';
import { Puzzle } from '../../../model/puzzle/puzzle.js';
import { goalOf, puzzleSetup, refuse } from '../../../model/puzzle/setup.js';
import { orRefusal, Refusal } from '../../../model/refusal.js';
import { resultOrRefusal, type Work } from '../../../model/work.js';
import { attributesOf, type Attribute } from './attributes.js';
import { tagOf, type Field, type Options } from './options.js';

export type Problems = ReadonlyMap<Field, Refusal>;

const isLogic = ({ field }: Attribute): boolean => field === 'logic';

function* gameProblems(options: Options): Work<Problems> {
  const problems = new Map<Field, Refusal>();
  const reader = tagOf(options) === 'mines-game' ? boardAttributes() : dealAttributes();
  const given: Record<string, string> = {};
  // Each reading with `logic` deals a board of a custom size, so that comes last, on a sound size.
  const attributes = attributesOf(options).sort((a, b) => +isLogic(a) - +isLogic(b));
  for (const { field, name, value } of attributes) {
    if (field === 'logic' && problems.size) break;
    given[name] = value;
    if (field === 'logic') yield* studyAttributes(given);
    const [refusal] = reader.read(given).refusals;
    if (refusal) problems.set(field, refusal);
  }
  return problems;
}

function* puzzleProblems({
  preset,
  position,
  total,
  solution,
  goal,
  chances,
}: Options): Work<Problems> {
  const only = (field: Field, refusal?: Refusal): Problems =>
    new Map(refusal && [[field, refusal]]);
  const isPuzzle = preset === 'puzzle';
  const layout = isPuzzle ? solution : '';
  const steps = {
    position: { position },
    solution: { position, layout },
    total: { position, layout, mines: total },
  };
  for (const [field, given] of Object.entries(steps)) {
    const setup = orRefusal(() => puzzleSetup(given));
    if (setup instanceof Refusal) return only(field as Field, setup);
  }
  const showsChances = !isPuzzle && !!chances;
  if (showsChances && !total.trim()) return only('total', refuse('puzzleChances'));
  const puzzle = new Puzzle(puzzleSetup(steps.total), isPuzzle ? goalOf(goal) : undefined);
  const refusal = (yield* puzzle.findMisfit(showsChances))?.refusal;
  return only(refusal?.key === 'puzzleTotal' ? 'total' : 'position', refusal);
}

function* riddleProblems(options: Options): Work<Problems> {
  const attributes = attributesOf(options);
  const given = Object.fromEntries(attributes.map(({ name, value }) => [name, value || true]));
  const puzzle = yield* resultOrRefusal(givenPuzzle(given, Date.now()));
  return new Map(puzzle instanceof Refusal ? [[given.daily ? 'date' : 'game', puzzle]] : []);
}

/** What the element would refuse. Its own checks get one value after another, to tell whose fault it is. */
export function problemsOf(options: Options): Work<Problems> {
  if (options.preset === 'riddle') return riddleProblems(options);
  return tagOf(options) === 'mines-puzzle' ? puzzleProblems(options) : gameProblems(options);
}
