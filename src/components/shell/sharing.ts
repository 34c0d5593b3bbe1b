import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import { PageAddress } from '../dom/page-address.js';
import { passOn } from '../dom/share.js';
import type { Announcer, Words } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';
import { resultText, type ResultFacts, type Shared } from './result-text.js';
import { playersName } from '../../model/play/racing.js';
import { Race } from '../../model/race/race.js';
import { racersIn, writeRuns } from '../../model/race/run-text.js';
import { runOf } from '../../model/race/run.js';
import type { Outcome } from '../../model/records/outcome.js';
import { isOver } from '../../model/status.js';

/** Passes words and a link on: by a phone's share sheet, the clipboard, or the player's own hand. */
export class Sharing<Game extends Playable, Key extends string> {
  readonly page = new PageAddress('badUrl');

  #facts: ResultFacts<Game, Key>;
  #look: Look<Key>;
  #announcer: Announcer<Key>;
  #dialogs: Dialogs;

  constructor(
    facts: ResultFacts<Game, Key>,
    look: Look<Key>,
    announcer: Announcer<Key>,
    dialogs: Dialogs,
  ) {
    this.#facts = facts;
    this.#look = look;
    this.#announcer = announcer;
    this.#dialogs = dialogs;
  }

  /** `warning` is shown beside the word that the text was copied. */
  async share({ text, url }: ShareData, warning?: Words<Key>): Promise<void> {
    const all = [text, url].filter(Boolean).join('\n');
    const title = this.#look.t(this.#facts.product);
    // Given both a text and a link, many apps take only one.
    const outcome = await passOn(all, text ? { title, text: all } : { title, url });
    if (outcome === 'copied') this.#announcer.show((t) => `${t('copied')} ${warning?.(t) ?? ''}`);
    if (outcome !== 'failed') return;
    this.#dialogs.textToCopy = all;
    this.#dialogs.open('copy');
  }

  /** After the end, the link holds the player's own run too. */
  shareGame(session: AnySession<Game>, dailyStreak?: number): void {
    const { game, racing, scores } = session;
    const { setup, isUnrated } = game;
    if (!isOver(game.status) && !racing.revisited)
      return void this.share({
        url: this.#facts.linkTo(this.page, setup, writeRuns(racing.rivals)),
      });
    const outcome = racing.revisited ?? session.outcome;
    const streak = setup.date ? dailyStreak : scores.standing?.statistics.streak;
    this.#shareResult({ setup, outcome, ...(!isUnrated && { race: racing, streak }) });
  }

  /** A daily game that need not be on show. */
  shareDay(session: AnySession<Game>, outcome: Outcome, streak?: number): void {
    const own = runOf(outcome, playersName(session.settings.values));
    const race = new Race(own, racersIn(outcome.runs));
    this.#shareResult({ setup: session.dailyBoardOf(outcome), outcome, race, streak });
  }

  #shareResult(shared: Shared<Game>): void {
    const url = this.#facts.linkTo(this.page, shared.setup, shared.race?.runs ?? '');
    void this.share({ text: resultText(this.#look.t, this.#facts, shared), url });
  }
}
