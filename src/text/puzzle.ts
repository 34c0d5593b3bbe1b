import type { Phrases } from './phrase.js';

/** The English text that a puzzle adds to Minesweeper's. */
export const PUZZLE_TEXT = {
  goalAll: 'Open every square that is certain to be safe.',
  goalOne: 'Open one square that is certain to be safe.',
  goalRiddle: 'Open every safe square.',
  minesInAll: 'Mines in all: {count}',
  riddleLevel: 'Level {level}',
  unflagged: 'Left: {count}',
  puzzleKeys: 'H gives a hint.',
  tipBlank: 'A dot is safe, and keeps its number to itself.',
  puzzleRight: 'Right. There is more to find.',
  puzzleSolved: 'Solved, by logic alone!',
  puzzleAgain: 'Start again',
  puzzleMine: 'That is a mine, so the move is taken back.',
  puzzleGuess: 'That is a guess: this square could hold a mine. The move is taken back.',
  puzzleRisk: 'That is a guess, with {chance} chance of a mine. The move is taken back.',
} as const satisfies Phrases;
