// The code that both games share has parts that wake only when a game supplies a certain property.
// A bundle whose own game never mentions that property can do without them.
//
// If the shared code has changed so that a part's cuts no longer fit, that part stays whole, and
// the build says so.
import { cut } from './cut.mjs';
import { propertyNames } from './syntax.mjs';

const OWN_CODE = /^src\/(components|model)\/(mines|mahjongg)\//;

/** By the property that wakes a part, the cuts in each file. */
const HOOKS = {
  figures: {
    'common/shell.ts': { code: [['figures: rules.figures', '']] },
    'common/scores-dialog.ts': {
      members: ['figures'],
      code: [
        ['#withFigures = !1;', ''],
        ['{ t, game, figures }', '{ t, game }'],
        ['figures?.({}).map(([name]) => name) ?? []', '[]'],
        ['...names', '...[]'],
        ['...figures?.(score).map(…', '...[]'],
        ['this.#figures(view, score).map(…', '""'],
        ['this.#figures(view, {})', '[]'],
        ['...figures.map(…', '...[]'],
        ['view.figures && …', '""'],
      ],
    },
  },
  // A score has a replay only if the game puts one there.
  replay: {
    'common/shell.ts': { code: [['canReplay: …', '']] },
    'common/scores-dialog.ts': { code: [['score.replay && view.canReplay', 'false']] },
    'common/ledger.ts': { code: [['() => this.book.dropOldReplays()', 'undefined']] },
    'records/record-book.ts': {
      members: ['dropOldReplays'],
      code: [
        ['dropReplays(records.ranking(score.table).filter(beaten))', 'false'],
        ['() => dropOlderReplays(records)', 'undefined'],
      ],
    },
  },
  // Only a daily game has a date for its id.
  daily: {
    'records/statistics.ts': {
      code: [
        ['missesADay(previous, id)', 'false'],
        ['missesADay(previous, today)', 'false'],
      ],
    },
  },
  bar: { 'common/frame.ts': { code: [['view.bar', 'undefined']] } },
  isHeld: { 'common/shell.ts': { code: [['!!rules.isHeld?.()', 'false']] } },
  scoreDetails: { 'common/shell.ts': { code: [['...rules.scoreDetails?.(game)', '...{}']] } },
};

const namesIn = (pieces) => propertyNames(pieces.map(({ text }) => text).join(''));

function without(pieces, cutsByFile) {
  const result = [...pieces];
  for (const [file, cuts] of Object.entries(cutsByFile)) {
    const at = result.findIndex(({ path }) => path.endsWith(`/${file}`));
    if (at < 0) throw new Error(`There is no ${file}`);
    result[at] = { ...result[at], text: cut(result[at].text, cuts) };
  }
  const removed = Object.values(cutsByFile).flatMap(({ members = [] }) => members);
  const left = removed.length ? namesIn(result) : new Set();
  const needed = removed.find((name) => left.has(name));
  if (needed) throw new Error(`The code still needs ${needed}`);
  return result;
}

export function dropUnusedHooks(pieces, hooks = HOOKS, warn = console.warn) {
  const mentioned = namesIn(pieces.filter(({ path }) => OWN_CODE.test(path)));
  return Object.entries(hooks).reduce((rest, [name, cuts]) => {
    try {
      return mentioned.has(name) ? rest : without(rest, cuts);
    } catch ({ message }) {
      warn(`scripts/build/unused-hooks.mjs is out of date for ${name}. ${message}`);
      return rest;
    }
  }, pieces);
}
