const GAME_EVENTS = ['ready', 'move', 'end', 'score-saved', 'records-change', 'error'];

/** The elements that a frame can show, with their events. Each is in the script of its name. */
export const EVENTS = {
  'mines-game': GAME_EVENTS.map((type) => `mines-${type}`),
  'mahjongg-game': GAME_EVENTS.map((type) => `mahjongg-${type}`),
  'mines-puzzle': ['mines-puzzle-slip', 'mines-puzzle-solved', 'mines-error'],
};

export type Tag = keyof typeof EVENTS;
export const TAGS = Object.keys(EVENTS) as Tag[];

export const errorEventOf = (tag: Tag): string =>
  tag === 'mahjongg-game' ? 'mahjongg-error' : 'mines-error';

export const languageScript = (language: string): string => `mines-game.${language}.js`;
