export const THEMES = ['auto', 'light', 'dark', 'classic', 'text'] as const;
export type Theme = (typeof THEMES)[number];
