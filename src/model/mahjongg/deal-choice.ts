import { gameNumber } from '../input.js';
import type { Choice } from '../play/game-kind.js';
import type { Fields } from '../storage/fields.js';
import type { Configuration } from './configuration.js';
import { LAYOUT_NAMES, type LayoutName } from './layouts.js';
import { boardStartOf, type DealSetup } from './setup.js';
import { readDealLink } from './link.js';

/** Mahjongg's deals, by the attributes, the settings and what the player asks. */
export class DealChoice implements Choice<DealSetup, LayoutName> {
  readonly dailyLevels = LAYOUT_NAMES.map((name) => ({
    name,
    series: `daily/${name}/`,
    boardStart: boardStartOf(name),
  }));

  #given: Configuration = {};
  #layout: LayoutName = 'flat';
  #number = 1;

  get number(): number {
    return this.#number;
  }

  get beginsAsGuest(): boolean {
    return !!(this.#given.challenge ?? this.#given.daily ?? this.#given.date);
  }

  configure(given: Configuration, settings: Readonly<Fields>): void {
    this.#given = given;
    this.#layout = given.layout ?? LAYOUT_NAMES.find((name) => name === settings.layout) ?? 'flat';
    this.#number = gameNumber(given.game);
  }

  follow({ layout, game }: DealSetup): void {
    this.#layout = layout;
    this.#number = game ?? this.#number;
  }

  pick(layout: LayoutName): Fields {
    this.#layout = layout;
    return { layout };
  }

  optionsFor({ layout }: DealSetup): LayoutName | undefined {
    return layout === this.#layout ? undefined : layout;
  }

  first(today: string): DealSetup {
    if (!this.beginsAsGuest) return this.select(this.#number);
    const { challenge, date = today } = this.#given;
    return challenge ? readDealLink(challenge) : { layout: this.#layout, game: null, date };
  }

  select(number: unknown): DealSetup {
    return { layout: this.#layout, game: gameNumber(number ?? '') };
  }

  numberOf({ layout, game }: DealSetup): [series: string, number: number] | undefined {
    return game ? [layout, game] : undefined;
  }

  dailyLevelOf({ layout }: DealSetup): string {
    return layout;
  }

  daily(inPlay: DealSetup, date: string, level: string = inPlay.layout): DealSetup {
    return { layout: level as LayoutName, game: null, date };
  }
}
