import { html } from 'lit';
import { isWhole, LAST_GAME, typedNumber } from '../../model/input.js';
import { renderButton, renderSubmit } from './controls.js';
import type { Modal } from './dialog.js';
import type { Translator } from './messages.js';

/** Asks for a game number until it gets one. `redraw` is called when it has more to say. */
export function selectDialog(
  t: Translator,
  select: (game: number) => void,
  close: () => void,
  redraw: () => void,
): () => Modal {
  let refused = false;
  const submit = (form: HTMLFormElement): void => {
    const field = form.querySelector('input')!;
    const game = typedNumber(field.value);
    if (isWhole(game, 1, LAST_GAME)) {
      close();
      return select(game);
    }
    refused = true;
    field.focus();
    field.select();
    redraw();
  };
  return () => ({
    t,
    title: t('selectGame'),
    body: html`<form>
      <label>
        ${t('selectLabel')}
        <input
          autocomplete="off"
          inputmode="numeric"
          placeholder="1–${LAST_GAME}"
          aria-invalid=${refused}
          aria-describedby="range"
        />
      </label>
      <p id="range" class="problem" role="alert">
        ${refused ? t('selectRange', { least: 1, most: LAST_GAME }) : ''}
      </p>
      <footer>${renderButton(t('cancel'), close)} ${renderSubmit(t('play'), submit)}</footer>
    </form>`,
  });
}
