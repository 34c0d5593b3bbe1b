import type { Board } from './board.js';
import { DIFFICULTIES, type Difficulty } from './drills/drills.js';
import { LESSONS, type Lesson } from './lessons/lessons.js';

/** A position as an address gives it, not yet checked. */
export interface GivenPosition {
  /** A line for each row. */
  text: string;
  mines: string;
}

export type Part =
  | { kind: 'menu' }
  | { kind: 'mistakes' }
  | { kind: 'rush' }
  | { kind: 'lesson'; lesson: Lesson }
  | { kind: 'drills'; difficulty: Difficulty }
  | { kind: 'analyser'; given?: GivenPosition };

export const MENU_ADDRESS = '#learn';
export const ANALYSER_ADDRESS = '#learn/analyser';
export const MISTAKES_ADDRESS = '#learn/mistakes';
export const RUSH_ADDRESS = '#learn/rush';
export const lessonAddress = ({ id }: Lesson): string => `#learn/${id}`;
export const drillsAddress = (difficulty: Difficulty): string => `#learn/drills/${difficulty}`;

export function positionAddress(board: Board, mines: string): string {
  return `${ANALYSER_ADDRESS}?${new URLSearchParams({ position: board.join(' '), mines })}`;
}

function positionIn(query: string): GivenPosition | undefined {
  const fields = new URLSearchParams(query);
  const [position, mines] = [fields.get('position'), fields.get('mines')];
  if (position === null && mines === null) return undefined;
  return { text: position?.replaceAll(' ', '\n') ?? '', mines: mines ?? '' };
}

/** The part of Learn that an address names: the menu if it is unknown, none if it is not Learn's. */
export function partAt(address: string): Part | undefined {
  const [path] = address.split('?', 1);
  const [view, name, detail] = path.toLowerCase().split('/');
  if (view !== MENU_ADDRESS) return undefined;
  if (name === 'analyser')
    return { kind: 'analyser', given: positionIn(address.slice(path.length)) };
  if (name === 'mistakes' || name === 'rush') return { kind: name };
  if (name === 'drills') {
    return { kind: 'drills', difficulty: DIFFICULTIES.find((each) => each === detail) ?? 'easy' };
  }
  const lesson = LESSONS.find(({ id }) => id === name);
  return lesson ? { kind: 'lesson', lesson } : { kind: 'menu' };
}
