export const LEVEL_NAMES = ['classic', 'beginner', 'intermediate', 'expert', 'custom'] as const;
export type Level = (typeof LEVEL_NAMES)[number];
export type NamedLevel = Exclude<Level, 'custom'>;

export interface Size {
  rows: number;
  columns: number;
  mines: number;
}

export const LEVELS: Record<NamedLevel, Size> = {
  classic: { rows: 10, columns: 10, mines: 13 },
  beginner: { rows: 9, columns: 9, mines: 10 },
  intermediate: { rows: 16, columns: 16, mines: 40 },
  expert: { rows: 16, columns: 30, mines: 99 },
};

export const MOST_LIVES = 3;

/** The level that has this size. */
export function levelOf({ rows, columns, mines }: Size): Level {
  const fits = (size: Size): boolean =>
    size.rows === rows && size.columns === columns && size.mines === mines;
  return LEVEL_NAMES.find((level) => level !== 'custom' && fits(LEVELS[level])) ?? 'custom';
}
