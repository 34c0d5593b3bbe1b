import { DIFFICULTIES, type Difficulty } from './drills.js';
import { LESSONS, type Lesson } from './lessons.js';

export type Part =
  | { kind: 'menu' }
  | { kind: 'lesson'; lesson: Lesson }
  | { kind: 'drills'; difficulty: Difficulty }
  | { kind: 'analyser' };

export const MENU_ADDRESS = '#learn';
export const ANALYSER_ADDRESS = '#learn/analyser';
export const lessonAddress = ({ id }: Lesson): string => `#learn/${id}`;
export const drillsAddress = (difficulty: Difficulty): string => `#learn/drills/${difficulty}`;

/** The part of Learn that an address names: the menu if it is unknown, none if it is not Learn's. */
export function partAt(address: string): Part | undefined {
  const [view, name, detail] = address.toLowerCase().split('/');
  if (view !== MENU_ADDRESS) return undefined;
  if (name === 'analyser') return { kind: 'analyser' };
  if (name === 'drills') {
    return { kind: 'drills', difficulty: DIFFICULTIES.find((each) => each === detail) ?? 'easy' };
  }
  const lesson = LESSONS.find(({ id }) => id === name);
  return lesson ? { kind: 'lesson', lesson } : { kind: 'menu' };
}
