import type { Phrases } from './phrase.js';

/** What the games on a page share. Each bundle has its own modules, so it lives on the window. */
interface Registry {
  locales: Record<string, Phrases>;
  /** The games in sight, the one last used at the end. */
  games: Set<object>;
  /** Called when a locale arrives or another game is used. */
  watchers: Set<() => void>;
}

export const registry: Registry = ((globalThis as Record<symbol, Registry | undefined>)[
  Symbol.for('mines-game')
] ??= { locales: {}, games: new Set(), watchers: new Set() });

export function notifyWatchers(): void {
  registry.watchers.forEach((watcher) => watcher());
}
