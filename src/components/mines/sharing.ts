import { writeLink } from '../../model/formats/link.js';
import { textOf } from '../../model/input.js';
import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { quote, refusals } from '../../model/refusal.js';
import { MINES_TEXT } from '../../text/mines.js';

const refuse = refusals({ badUrl: MINES_TEXT.badUrl, badPuzzleUrl: MINES_TEXT.badPuzzleUrl });

/** `manual` means that the player must copy the text. */
export interface Shared {
  how: 'shared' | 'copied' | 'manual';
  text: string;
}

/** The page that links lead to, from the `share-url` or `puzzle-url` attribute. */
export function pageAt(given: unknown, problem: 'badUrl' | 'badPuzzleUrl'): string | undefined {
  if (!given) return undefined;
  const address = textOf(given);
  const page = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI).href;
  if (!page || !/^(https?|file):/.test(page)) throw refuse(problem, { value: quote(given) });
  return page.split('#')[0];
}

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return { how: 'copied', text };
  } catch {
    return { how: 'manual', text };
  }
}

/** Passes a laid board on, by the share sheet or the clipboard: as a link to `page`, or as text. */
export async function shareBoard(game: Minesweeper, title: string, page?: string): Promise<Shared> {
  const { layout, first = null, start, logic, guesses, lives, msToBeat = null } = game.setup;
  const timeMs = game.status === 'won' && !game.assisted ? game.elapsedMs : msToBeat;
  const text = page
    ? `${page}#${writeLink({ layout: layout!, first, start, logic, guesses, lives, timeMs })}`
    : layout!.join('\n');
  try {
    await navigator.share({ title, [page ? 'url' : 'text']: text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') return copy(text);
  }
  return { how: 'shared', text };
}
