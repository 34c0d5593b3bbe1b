import { keyword } from '../input.js';
import { refusals } from '../refusal.js';
import type { Level } from './levels.js';

// A link holds a word's place in its list, so a new word goes at the end.
export const START_NAMES = ['fixed', 'safe', 'no-guess', 'safe-square'] as const;
export const LOGIC_NAMES = ['any', 'easy', 'medium', 'hard'] as const;
export const GUESSES_NAMES = ['luck', 'fair'] as const;

export type Start = (typeof START_NAMES)[number];
export type Logic = (typeof LOGIC_NAMES)[number];
export type Grade = Exclude<Logic, 'any'>;
export type Guesses = (typeof GUESSES_NAMES)[number];

/** The kind of game, whatever its size. */
export interface Rules {
  start: Start;
  logic: Logic;
  guesses: Guesses;
}

/** Those of a board that is given, not dealt. */
export const PLAIN_RULES: Rules = { start: 'fixed', logic: 'any', guesses: 'luck' };

export const RULES_PROBLEMS = {
  logicClash: 'logic="{logic}" needs a no-guess start. Remove start="{start}", or remove logic.',
  guessesClash:
    'guesses="fair" needs a safe first square. Remove start="fixed", or remove guesses.',
};
const refuse = refusals(RULES_PROBLEMS);

export const rulesOf = ({ start, logic, guesses }: Rules): Rules => ({ start, logic, guesses });

export function defaultStart(level: Level, { logic, guesses }: Partial<Rules> = {}): Start {
  if (logic && logic !== 'any') return 'no-guess';
  return level === 'classic' && guesses !== 'fair' ? 'fixed' : 'safe';
}

export function checkRules(given: Partial<Record<keyof Rules, unknown>>, level: Level): Rules {
  const logic = keyword('logic', given.logic ?? 'any', LOGIC_NAMES);
  const guesses = keyword('guesses', given.guesses ?? 'luck', GUESSES_NAMES);
  const start = keyword(
    'start',
    given.start ?? defaultStart(level, { logic, guesses }),
    START_NAMES,
  );
  if (logic !== 'any' && start !== 'no-guess') throw refuse('logicClash', { logic, start });
  if (guesses === 'fair' && start === 'fixed') throw refuse('guessesClash');
  return { start, logic, guesses };
}

/** Whether the name of a table, a link or a recording needs its longer form for these rules. */
export function areExtended({ start, logic = 'any', guesses = 'luck' }: Partial<Rules>): boolean {
  return start === 'safe-square' || logic !== 'any' || guesses !== 'luck';
}
