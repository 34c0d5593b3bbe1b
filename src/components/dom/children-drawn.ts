import type { LitElement } from 'lit';

/** Resolves when the elements inside a game have drawn what the game gave them. */
export async function childrenDrawn(game: LitElement): Promise<boolean> {
  const children = game.renderRoot.querySelectorAll<LitElement>('*');
  await Promise.all([...children].map((child) => child.updateComplete));
  return !game.isUpdatePending;
}
