import { gameNumber } from '../input.js';
import type { Choice } from '../play/game-kind.js';
import { orRefusal, Refusal } from '../refusal.js';
import type { Fields } from '../storage/fields.js';
import type { Configuration } from './configuration.js';
import { isBuiltIn, LAYOUT_NAMES } from './layouts.js';
import { checkLayout, idOf } from './picture.js';
import { boardStartOf, dealOn, type DealSetup } from './setup.js';
import { readDealLink } from './link.js';

/** Mahjongg's deals, by the attributes, the settings and what the player asks. */
export class DealChoice implements Choice<DealSetup, string> {
  readonly dailyLevels = LAYOUT_NAMES.map((name) => ({
    name,
    series: `daily/${name}/`,
    boardStart: boardStartOf(name),
  }));

  #given: Configuration = {};
  #layout = 'flat';
  #number = 1;

  get number(): number {
    return this.#number;
  }

  get beginsAsGuest(): boolean {
    return !!(this.#given.challenge ?? this.#given.daily ?? this.#given.date);
  }

  configure(given: Configuration, settings: Readonly<Fields>): void {
    this.#given = given;
    const layout = given.layout ?? orRefusal(() => checkLayout(settings.layout));
    this.#layout = layout instanceof Refusal ? 'flat' : layout;
    this.#number = gameNumber(given.game);
  }

  follow({ layout, game }: DealSetup): void {
    this.#layout = layout;
    this.#number = game ?? this.#number;
  }

  pick(layout: string): Fields {
    this.#layout = layout;
    return { layout };
  }

  optionsFor({ layout }: DealSetup): string | undefined {
    return layout === this.#layout ? undefined : layout;
  }

  first(today: string): DealSetup {
    if (!this.beginsAsGuest) return this.select(this.#number);
    const { challenge, date = today } = this.#given;
    return challenge ? readDealLink(challenge) : dealOn(this.#layout, date);
  }

  select(number: unknown): DealSetup {
    return { layout: this.#layout, game: gameNumber(number ?? '') };
  }

  numberOf({ layout, game }: DealSetup): [series: string, number: number] | undefined {
    return game ? [idOf(layout), game] : undefined;
  }

  dailyLevelOf({ layout }: DealSetup): string {
    return isBuiltIn(layout) ? layout : 'flat';
  }

  daily(inPlay: DealSetup, date: string, level = this.dailyLevelOf(inPlay)): DealSetup {
    return dealOn(level, date);
  }
}
