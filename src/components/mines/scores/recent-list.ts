import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { lossCause, type LossCause } from '../../../model/mines/loss-cause.js';
import { Round } from '../../../model/mines/round.js';
import type { AnySession } from '../../../model/play/session.js';
import type { ListedGame } from '../../../model/records/recent-game.js';
import type { TableListing } from '../../../model/records/score-store.js';
import { SlicedTask } from '../../host/sliced-task.js';
import type { Look } from '../../shell/look.js';
import type { ScoreList } from '../../shell/score-list.js';
import type { MinesKey } from '../types.js';

const PAGE = 20;

/** The recent games in Scores. It reads them, and judges the losses, only while they are on show. */
export class RecentList implements ReactiveController {
  isShown = false;

  #host: ReactiveElement;
  #session: AnySession;
  #look: Look<MinesKey>;
  #scores: ScoreList;
  #judging: SlicedTask;
  #rowsShown = PAGE;
  /** Scores gets a new listing whenever the records change. */
  #readWith?: TableListing;
  /** The latest first. */
  #games?: ListedGame[];
  #causes = new Map<string, LossCause | undefined>();
  /** The game whose review was opened. Scores opens on it the next time. */
  #reviewed?: string;

  constructor(host: ReactiveElement, session: AnySession, look: Look<MinesKey>, scores: ScoreList) {
    this.#host = host;
    this.#session = session;
    this.#look = look;
    this.#scores = scores;
    this.#judging = new SlicedTask(session.report);
    host.addController(this);
  }

  hostUpdated(): void {
    const { listing } = this.#scores;
    if (listing === this.#readWith) return;
    this.#readWith = listing;
    if (listing) void this.#read().catch(this.#session.report);
    else this.#close();
  }

  hostDisconnected(): void {
    this.#judging.cancel();
  }

  /** As the player saw it, with the mark of a start where there was one. */
  restore({ game: saved }: ListedGame): Round {
    const game = Round.restore(saved);
    game.offerStart(this.#look.shows('hint'), false);
    return game;
  }

  /** The list, and the chart of the table on show, while Scores is open. */
  render(): TemplateResult | undefined {
    const { listing } = this.#scores;
    if (!listing) return undefined;
    const rows = this.#games
      ?.slice(0, this.#rowsShown)
      .map((game) => ({ ...game, cause: this.#causes.get(game.id) }));
    return html`<mines-recent-games
        slot="views"
        .t=${this.#look.t}
        .isShown=${this.isShown}
        .rows=${rows}
        .hasMore=${(this.#games?.length ?? 0) > this.#rowsShown}
        .canReplay=${this.#look.shows('replay')}
        .startId=${this.#reviewed}
        @recent-show=${this.#onShow}
        @recent-more=${this.#onMore}
        @recent-review=${({ detail }: CustomEvent<ListedGame>) => (this.#reviewed = detail.id)}
      ></mines-recent-games
      ><mines-progress .t=${this.#look.t} .history=${listing.history}></mines-progress>`;
  }

  #onShow = ({ detail }: CustomEvent<boolean>): void => {
    this.isShown = detail;
    this.#host.requestUpdate();
    void this.#read().catch(this.#session.report);
  };

  #onMore = (): void => {
    this.#rowsShown += 3 * PAGE;
    this.#judgeNext();
  };

  #close(): void {
    this.#judging.cancel();
    this.#games = undefined;
    if (this.#reviewed) return;
    this.isShown = false;
    this.#rowsShown = PAGE;
    this.#causes.clear();
  }

  async #read(): Promise<void> {
    const games = this.isShown ? await this.#session.scores.recentGames() : undefined;
    if (!this.#readWith) return;
    this.#games = games?.reverse();
    this.#judgeNext();
    await this.#host.updateComplete;
    if (this.#readWith) this.#reviewed = undefined;
  }

  #judgeNext(): void {
    this.#host.requestUpdate();
    const next = this.#games
      ?.slice(0, this.#rowsShown)
      .find(({ id, result, game }) => result === 'lost' && game && !this.#causes.has(id));
    if (!next) return this.#judging.cancel();
    this.#judging.runSoon(lossCause(this.restore(next)), (cause) => {
      this.#causes.set(next.id, cause);
      this.#judgeNext();
    });
  }
}
