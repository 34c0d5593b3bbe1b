import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import backdrop from '../../../styles/art/backdrop.svg';
import { isOver } from '../../model/status.js';
import type { NamedButton } from './common-controls.js';
import { renderButton, renderControl, type Control } from './controls.js';
import { renderModal } from './dialog.js';
import type { EndView } from './end-dialog.js';
import { plainKey, takeKey } from './grid-keys.js';
import { FULL_SCREEN_ICON, MUTED_ICON, RESULT_ICON, SOUND_ICON } from './icons.js';
import type { Playable, Shell } from './shell.js';

/** What a game puts into the frame. */
export interface FrameView {
  controls: Control[];
  status: TemplateResult;
  board: TemplateResult;
  /** The small buttons under the board. */
  tools: Control[];
  /** Takes the place of those buttons, and of the end dialog and the pause cover. */
  bar?: TemplateResult;
  /** Stands under the board while there is no news. */
  tip: string;
  end(): EndView;
  hiddenButtons: NamedButton[];
  scoresDialog: TemplateResult;
}

function frameTools<Game extends Playable, Key extends string>(shell: Shell<Game, Key>): Control[] {
  const { t, host, ledger, game, end } = shell;
  const sound = !!ledger.settings.sound;
  const toggleSound = (): void => {
    ledger.remember({ sound: !sound });
    shell.call(() => shell.sound('mark'));
  };
  const toggleFullScreen = (): void => {
    const change = host.matches(':fullscreen')
      ? document.exitFullscreen()
      : host.requestFullscreen();
    change.catch(() => {});
  };
  const tools: Control[] = [
    { label: t('sound'), icon: sound ? SOUND_ICON : MUTED_ICON, pressed: sound, run: toggleSound },
  ];
  if (document.fullscreenEnabled) {
    tools.push({ label: t('fullScreen'), icon: FULL_SCREEN_ICON, run: toggleFullScreen });
  }
  const run = (): void => (end.open ? end.close() : end.show());
  return [{ label: t('result'), icon: RESULT_ICON, idle: !isOver(game.status), run }, ...tools];
}

/** The toolbar, status, board, tools and dialogs, laid out the same for both games. */
export function renderFrame<Game extends Playable, Key extends string>(
  shell: Shell<Game, Key>,
  view: FrameView,
): TemplateResult {
  const { t, appearance, end, scores } = shell;
  const controls = view.controls.filter(appearance.shows);

  const onKey = (event: KeyboardEvent): void => {
    const key = plainKey(event);
    const isTyping = (event.target as Element).localName === 'input' && key.length < 2;
    const control = [...controls, ...view.tools].find(({ keys }) => keys?.includes(key));
    const run = key === 'escape' && end.open ? end.close : !isTyping && control?.run;
    // A key that is still held from the last move must not answer the dialog.
    if (run || (event.repeat && key === 'enter')) takeKey(event);
    if (run && !event.repeat && !control?.idle) run();
  };
  const onSay = ({ detail }: CustomEvent<string>): void => shell.announcer.say(detail);
  const resume = (): void => {
    shell.rules.board().focus();
    shell.setPaused(false);
  };
  const renderEnd = (): TemplateResult => {
    const own = view.end();
    // The dialog may cover the line that shows the news.
    const note = shell.announcer.shown || own.note;
    return end.render(t, { ...own, note, controls: own.controls.filter(appearance.shows) }, onKey);
  };

  return html`<div
    class="root"
    .style=${`color-scheme:${appearance.scheme}`}
    @transitionend=${appearance.followPage}
  >
    <div
      class="frame ${shell.theme}"
      part="frame"
      lang=${t.language}
      dir=${t.language === 'ar' ? 'rtl' : nothing}
      @scores-close=${shell.closeModal}
      @scores-remove=${scores.remove}
      @scores-import=${scores.import}
    >
      <div class="backdrop" part="backdrop" aria-hidden="true">${unsafeHTML(backdrop)}</div>
      ${shell.toolbar.render(controls, t('menu'))}
      <div class="table">
        ${view.status}
        <div class="stage" @keydown=${onKey} @board-say=${onSay}>
          ${view.board}
          ${
            shell.clock.pausedByPlayer && !view.bar
              ? html`<div class="cover">
                  <p>${t('paused')}</p>
                  ${renderButton(t('resume'), resume)}
                </div>`
              : ''
          }
        </div>
        ${end.open && !view.bar ? renderEnd() : ''}
        <div class="foot">
          ${shell.announcer.render(view.tip)}
          ${
            view.bar ??
            html`<div class="tools">
              ${[...view.tools, ...frameTools(shell)].map((tool) => renderControl(tool))}
            </div>`
          }
        </div>
      </div>
      ${renderModal(shell.closeModal, shell.modal?.())} ${view.scoresDialog}
      ${shell.presence.renderButtons(view.hiddenButtons.filter(appearance.shows), shell.hasModal)}
    </div>
  </div>`;
}
