import { isWhole } from '../input.js';
import { isOutcome, RESULTS, type Outcome } from './outcome.js';
import type { Rows } from './rows.js';

const GAMES_KEPT = 1000;

const keyOf = (number: number): string => `history ${String(number).padStart(12, '0')}`;
const rankOf = ({ result }: Outcome): number => RESULTS.indexOf(result);
const isNumber = (value: unknown): value is number => isWhole(value);

/** The latest games, numbered as they ended. It is also how a game is known to have been counted. */
export class History {
  #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  find(id: string): Promise<Outcome | undefined> {
    return this.#findBy(`id ${id}`);
  }

  /** The first game that ended on a board. */
  firstOn(board?: string): Promise<Outcome | undefined> {
    return this.#findBy(`board ${board}`);
  }

  /** Oldest first. */
  async all(): Promise<Outcome[]> {
    return (await this.#rows.list('history ', isOutcome)).map(([, outcome]) => outcome);
  }

  /** Adds a game, or revises its outcome. */
  async keep(outcome: Outcome): Promise<void> {
    const known = await this.#numberBy(`id ${outcome.id}`);
    if (known !== undefined) return this.#rows.put(keyOf(known), outcome);
    const number = (await this.#rows.get('history-length', isNumber)) ?? 0;
    await this.#put(number, outcome);
    await this.#rows.put('history-length', number + 1);
    const oldest = await this.#rows.get(keyOf(number - GAMES_KEPT), isOutcome);
    if (!oldest) return;
    await this.#rows.delete(keyOf(number - GAMES_KEPT));
    await this.#rows.delete(`history-id ${oldest.id}`);
    if (!(await this.firstOn(oldest.board)))
      await this.#rows.delete(`history-board ${oldest.board}`);
  }

  async merge(theirs: Outcome[]): Promise<void> {
    if (!theirs.length) return;
    const byId = new Map<string, Outcome>();
    for (const outcome of [...theirs, ...(await this.all())]) {
      // Of two endings of one game, the totals count the better.
      if (rankOf(outcome) <= rankOf(byId.get(outcome.id) ?? outcome)) byId.set(outcome.id, outcome);
    }
    const latest = [...byId.values()].sort((a, b) => a.date - b.date).slice(-GAMES_KEPT);
    await this.clear();
    for (const [number, outcome] of latest.entries()) await this.#put(number, outcome);
    await this.#rows.put('history-length', latest.length);
  }

  /** Notes whether the time of a win is deleted. */
  async markTime(id: string, isDeleted: boolean): Promise<void> {
    const found = await this.find(id);
    if (!found) return;
    const { isTimeDeleted = false, ...outcome } = found;
    if (isTimeDeleted === isDeleted) return;
    await this.keep(isDeleted ? { ...outcome, isTimeDeleted: true } : outcome);
  }

  clear(): Promise<void> {
    return this.#rows.deleteAll('history');
  }

  #numberBy(index: string): Promise<number | undefined> {
    return this.#rows.get(`history-${index}`, isNumber);
  }

  async #findBy(index: string): Promise<Outcome | undefined> {
    const number = await this.#numberBy(index);
    return number === undefined ? undefined : this.#rows.get(keyOf(number), isOutcome);
  }

  async #put(number: number, outcome: Outcome): Promise<void> {
    await this.#rows.put(keyOf(number), outcome);
    await this.#rows.put(`history-id ${outcome.id}`, number);
    if (outcome.board && !(await this.firstOn(outcome.board)))
      await this.#rows.put(`history-board ${outcome.board}`, number);
  }
}
