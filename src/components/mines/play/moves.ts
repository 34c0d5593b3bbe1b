import type { ReactiveControllerHost } from 'lit';
import type { Square } from '../../../model/board/grid.js';
import { NO_NOTES } from '../../../model/board/notes.js';
import { preferencesIn } from '../../../model/mines/preferences.js';
import type { ActionKind } from '../../../model/board/action.js';
import { actOn, type MinesSession } from '../../../model/mines/session.js';
import { SlicedTask } from '../../host/sliced-task.js';
import type { Intent } from '../board/mines-board.js';

/** Makes moves, after the long work that one may need: laying the mines, or judging a fair guess. */
export class Moves {
  readonly tasks: SlicedTask[];

  #session: MinesSession;
  #onNote: (symbol: string) => void;
  #laying: SlicedTask;
  #judging: SlicedTask;

  /** `onNote` is told what a square shows after a change of its note, which is no move. */
  constructor(
    host: ReactiveControllerHost,
    session: MinesSession,
    onNote: (symbol: string) => void,
  ) {
    this.#session = session;
    this.#onNote = onNote;
    this.#laying = new SlicedTask(session.report, host);
    this.#judging = new SlicedTask(session.report, host);
    this.tasks = [this.#laying, this.#judging];
  }

  get isLaying(): boolean {
    return this.#laying.busy;
  }

  /** Lays the mines if need be, and then goes on. */
  lay(then: () => void, first?: Square): void {
    this.#laying.run(this.#session.game.lay(first), then);
  }

  act(kind: ActionKind, square: Square, cycles = false): void {
    if (this.isLaying) return;
    if (this.#session.game.needsMines(kind, square))
      return this.lay(() => this.act(kind, square), square);
    this.#session.play((game) => {
      const move = actOn(game, kind, square, cycles);
      if (move === 'note') this.#onNote('.');
      return move;
    });
  }

  /** A press that comes while a guess is judged waits for its turn. */
  press(intent: Intent): void {
    const { game, settings } = this.#session;
    const { square } = intent;
    if (this.#judging.busy)
      return void this.#judging.done!.then(() => this.#session.game === game && this.press(intent));
    if (intent.kind === 'note') return this.#note(square);
    const kind = intent.kind === 'open' ? game.clickKind(square) : intent.kind;
    const cycles = kind === 'flag' && preferencesIn(settings.values).questionMarks;
    const judging = game.judging(kind, square);
    if (judging) this.#judging.run(judging, () => this.act(kind, square, cycles));
    else this.act(kind, square, cycles);
  }

  clearNotes(): void {
    this.#session.play((game) => {
      game.notes = NO_NOTES;
      return 'note';
    });
  }

  #note(square: Square): void {
    this.#session.play((game) => {
      if (!game.note(square)) return undefined;
      this.#onNote(game.notes.get(square) ?? '.');
      return 'note';
    });
  }

  callOff(): void {
    for (const task of this.tasks) task.cancel();
  }
}
