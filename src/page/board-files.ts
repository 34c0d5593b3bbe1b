import { html, render, type TemplateResult } from 'lit';
import { logBug } from '../components/dom/bugs.js';
import { download, readBytes, readText } from '../components/dom/files.js';
import { renderButton, renderIconButton } from '../components/controls/buttons.js';
import { CLOSE_ICON } from '../components/controls/icons.js';
import type { MahjonggGame } from '../components/mahjongg/mahjongg-game.js';
import { inSlices } from '../components/host/sliced-task.js';
import type { MinesGame } from '../components/mines/mines-game.js';
import { refuse as refuseLayouts } from '../model/formats/layouts/found.js';
import { readLink, writeLink } from '../model/mines/link.js';
import { writeMbf } from '../model/formats/mbf.js';
import { positionWithoutLayout } from '../model/formats/position-text.js';
import { checkFileSize, LARGEST_FILE, readGameFile, textIn } from '../model/formats/read-board.js';
import { readMetadata } from '../model/mines/recording-text.js';
import { writeRawvf } from '../model/formats/replays/write-rawvf.js';
import { writeTextGrid } from '../model/formats/text-grid.js';
import type { GivenBoard } from '../model/mines/configuration.js';
import { LONGEST_SHOWN_SIDE } from '../model/board/layout.js';
import type { Recording } from '../model/mines/recording.js';
import { onFinalMines, rematchOf } from '../model/mines/retry.js';
import { looksLikeDealLink, readDealLink, writeDealLink } from '../model/mahjongg/link.js';
import { recordedGame } from '../model/mines/verify.js';
import type { BackupSection } from './backup/backup-section.js';
import { looksLikeBackup } from './backup/backup.js';
import type { OwnLayout } from '../model/mahjongg/collection.js';
import { Refusal } from '../model/refusal.js';
import { resultOrRefusal } from '../model/work.js';
import type { PageTranslator } from './language.js';
import type { LayoutKeeper } from './layouts/index.js';
import { layoutsAmong } from './layouts/layout-files.js';
import { positionAddress } from './learn/address.js';
import { isChallenge, isForeign, isWorthTelling } from './pasted.js';
import type { Replay } from '../model/formats/replays/replay.js';

/** The link to a recorded game's board, with its player as the rival. */
const rematchLink = ({ recording, player }: Replay): string =>
  writeLink(rematchOf(onFinalMines(recordedGame(recording).recording), { name: player }));

/** Enough of a file to tell what kind it is. */
const HEAD_BYTES = 1024;

/** The Files dialog. It opens what is picked, dropped or pasted, and saves the board in play. */
export class BoardFiles {
  #t: PageTranslator;
  #game: MinesGame;
  #dialog: HTMLDialogElement;
  #games: (MinesGame | MahjonggGame)[];
  #backup: BackupSection;
  #layouts: LayoutKeeper;
  #pausedGame?: MinesGame | MahjonggGame;
  /** Of the latest file or paste, to which an earlier one gives way. */
  #reading?: object;

  constructor(
    t: PageTranslator,
    games: [MinesGame, MahjonggGame],
    dialog: HTMLDialogElement,
    backup: BackupSection,
    layouts: LayoutKeeper,
  ) {
    this.#t = t;
    this.#game = games[0];
    this.#games = games;
    this.#backup = backup;
    this.#layouts = layouts;
    this.#dialog = dialog;
    dialog.ariaLabel = t('files');
    dialog.addEventListener('close', () => dialog.open || this.close());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
  }

  open = (): void => this.#show(this.#renderChoices());

  #show(body: TemplateResult): void {
    const t = this.#t;
    render(
      html`<div class="title">
          <h2>${t('files')}</h2>
          ${renderIconButton({ label: t('close'), icon: CLOSE_ICON }, this.close)}
        </div>
        <section>${body}</section>`,
      this.#dialog,
    );
    if (this.#dialog.open) return;
    this.#pausedGame = this.#games.find(
      ({ hidden, state }) => !hidden && state.status === 'playing',
    );
    this.#pausedGame?.pause();
    this.#dialog.showModal();
    this.#focusFirstChoice();
  }

  #focusFirstChoice(): void {
    this.#dialog.querySelector<HTMLElement>('section button')?.focus();
  }

  close = (): void => {
    this.#dialog.close();
    this.#backup.message = this.#layouts.section.news = undefined;
    this.#pausedGame?.resume();
    this.#pausedGame = undefined;
  };

  #receive(event: Event, transfer: DataTransfer | null): void {
    const isTyping = (event.composedPath()[0] as Element).matches?.(
      'input:not([type=file]),textarea',
    );
    const isPasted = event.type === 'paste';
    const given = transfer?.files[0] ?? (transfer?.getData('text') || transfer?.getData('url'));
    // A field takes text, but has no use for a dropped file.
    if (!given || (isTyping && (isPasted || typeof given === 'string'))) return;
    // Else the browser would leave the page to show a dropped file.
    event.preventDefault();
    this.#read([given, ...[...transfer!.files].slice(1)], isPasted);
  }

  /** Of several files, only layouts are all read. */
  async #read(all: (File | string)[], isPasted = false): Promise<void> {
    const [given] = all;
    let isMeant = !isPasted || this.#dialog.open;
    try {
      const head =
        typeof given === 'string'
          ? given.slice(0, HEAD_BYTES)
          : await readText(given.slice(0, HEAD_BYTES));
      if (isMeant && looksLikeBackup(head)) {
        this.open();
        return await this.#backup.restore(given);
      }
      const layouts = await layoutsAmong(all);
      if (layouts.length) return await this.#addLayouts(layouts);
      if (typeof given !== 'string') checkFileSize(given.size);
      const data = typeof given === 'string' ? given : await readBytes(given);
      const text = textIn(data).slice(0, LARGEST_FILE);
      isMeant ||= isForeign(text) || looksLikeDealLink(text);
      // In another view, a paste is more likely a slip.
      if (isMeant || !this.#game.hidden) await this.#open(data);
    } catch (error) {
      if (!(error instanceof Refusal)) return logBug(this.#game, error);
      if (isMeant || isWorthTelling(given, error)) {
        const reason = this.#t.refusal(this.#fitting(error));
        const { layoutName } = error.values;
        this.#show(this.#renderChoices(layoutName ? `${layoutName}: ${reason}` : reason));
      }
    }
  }

  /** In Mahjongg's view, a file that holds nothing known was meant as a layout. */
  #fitting(refusal: Refusal): Refusal {
    const isUnknown = refusal.key === 'fileUnknown' && !this.#games[1].hidden;
    return isUnknown ? refuseLayouts('pileFileUnknown') : refusal;
  }

  async #addLayouts(layouts: OwnLayout[]): Promise<void> {
    if (this.#layouts.take(layouts)) return;
    this.#show(html`<div>${this.#layouts.section}</div>`);
    await this.#layouts.section.updateComplete;
    this.#focusFirstChoice();
  }

  async #open(data: string | Uint8Array): Promise<void> {
    const t = this.#t;
    if (typeof data === 'string' && looksLikeDealLink(data)) {
      location.hash = writeDealLink(readDealLink(data));
      return;
    }
    if (typeof data === 'string' && isChallenge(data)) {
      return this.#play({ challenge: writeLink(readLink(data)) });
    }
    const reading = (this.#reading = resultOrRefusal(readGameFile(data, LONGEST_SHOWN_SIDE)));
    const file = await inSlices(() => reading);
    if (reading !== this.#reading) return;
    if (file instanceof Refusal) return this.#analyse(data, file);
    const { layout, replay } = file;
    if (!replay) return this.#play({ layout });
    // Watching shows the mines, so the player may want to try the board first.
    const play = (): void => this.#play({ challenge: rematchLink(replay) });
    const watch = (): void => {
      this.#returnToGame();
      this.#game.watch(replay.recording);
      this.#game.focus();
    };
    this.#show(
      html`<h3>${t('holdsReplay')}</h3>
        <p>${replay.format} <bdi>${replay.player}</bdi></p>
        <p>${renderButton(t('watchReplay'), watch)} ${renderButton(t('playBoard'), play)}</p>`,
    );
    this.#focusFirstChoice();
  }

  /** What was refused as a board may be a position. The game in play waits behind the analyser. */
  #analyse(data: string | Uint8Array, refusal: Refusal): void {
    const position = refusal.code === 'input' && positionWithoutLayout(textIn(data));
    if (!position) throw refusal;
    this.close();
    location.hash = positionAddress(position.rows, `${position.mines ?? ''}`);
  }

  #returnToGame(): void {
    this.close();
    if (this.#game.hidden) location.hash = 'mines';
  }

  #play(board: GivenBoard): void {
    this.#returnToGame();
    this.#game.openBoard(board);
  }

  #onFile = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.files![0]) this.#read([...field.files!]);
    field.value = '';
  };

  #renderSaving(inPlay: boolean): TemplateResult {
    const t = this.#t;
    const saver = (
      label: string,
      ending: string,
      write: (recording: Recording) => string | Uint8Array,
    ): TemplateResult =>
      renderButton(label, () => {
        const text = this.#game.exportBoard();
        const recording = { ...recordedGame(text).recording, metadata: readMetadata(text) };
        download(`minesweeper.${ending}`, write(recording) as BlobPart, 'application/octet-stream');
      });
    return html`<p>
        ${saver(t('textGrid'), 'txt', ({ layout }) => writeTextGrid(layout))}
        ${saver('MBF', 'mbf', ({ layout }) => writeMbf(layout))}
        ${saver(`RAWVF (${t('replay')})`, 'rawvf', writeRawvf)}
      </p>
      <p>${inPlay ? t('saveAssists') : ''}</p>`;
  }

  #renderChoices(problem = ''): TemplateResult {
    const t = this.#t;
    const { layoutStatus, hidden } = this.#game;
    const saving = html`<h3>${t('saveBoard')}</h3>
      ${layoutStatus === 'unlaid' ? html`<p>${t('saveEarly')}</p>` : this.#renderSaving(layoutStatus === 'secret')}`;
    return html`<h3>${t('openBoard')}</h3>
      <p>${t(this.#games[1].hidden ? 'openHow' : 'layoutsHow')}</p>
      <p role="alert">${problem}</p>
      <button class="primary" @click=${() => this.#dialog.querySelector('input')!.click()}>
        ${t('chooseFile')}
      </button>
      <input hidden type="file" ?multiple=${hidden} @change=${this.#onFile} />
      ${hidden ? this.#layouts.section : saving} ${this.#backup}`;
  }
}
