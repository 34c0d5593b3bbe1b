import type { ReactiveControllerHost } from 'lit';
import type { Recording } from '../../../model/mines/recording.js';
import { examine, review, waitBefore, type Moment } from '../../../model/mines/review.js';
import { SlicedTask, unlessRefused } from '../../controllers/sliced-task.js';
import { Talk } from '../remarks/talk.js';
import { momentRemarks } from '../remarks/verdicts.js';
import type { BoardView } from '../squares.js';
import type { Voice } from './coach.js';

/** Finds the moments of a recorded game, and explains the one that is open. */
export class Reviewer {
  readonly tasks: [finding: SlicedTask, examining: SlicedTask];

  #host: ReactiveControllerHost;
  #voice: Voice;
  #recording!: Recording;
  #moments?: readonly Moment[];
  #open?: Moment;
  #talk?: Talk;
  #chances?: Float64Array;

  constructor(host: ReactiveControllerHost, voice: Voice) {
    this.#host = host;
    this.#voice = voice;
    this.tasks = [new SlicedTask(voice.onError, host), new SlicedTask(voice.onError, host)];
  }

  /** Missing until the whole game has been looked through. */
  get moments(): readonly Moment[] | undefined {
    return this.#moments;
  }

  get open(): Moment | undefined {
    return this.#open;
  }

  get talk(): Talk | undefined {
    return this.#talk;
  }

  /** What the open moment adds to the board. The steps of a proof are seen without the chances. */
  get notes(): Pick<BoardView, 'marks' | 'chances'> | undefined {
    const talk = this.#talk;
    if (!this.#chances) return undefined;
    return {
      marks: talk?.remark.marks,
      chances: !talk || talk.isAtStart ? this.#chances : undefined,
    };
  }

  /** Without a recording, the review ends. */
  begin(recording?: Recording): void {
    const [finding] = this.tasks;
    this.show();
    this.#moments = undefined;
    if (!recording) return finding.cancel();
    this.#recording = recording;
    finding.run(review(recording), (moments) => (this.#moments = moments));
  }

  /** Without a moment, the open one closes. */
  show(moment?: Moment): void {
    const [, examining] = this.tasks;
    const recording = this.#recording;
    examining.cancel();
    [this.#open, this.#talk, this.#chances] = [moment, undefined, undefined];
    if (!moment) return;
    examining.run(
      examine(recording, moment),
      ({ board, chances, finding }) => {
        const waitMs = waitBefore(recording.actions, moment.step);
        this.#chances = chances;
        this.#say(
          new Talk(this.#voice.t, (t) => momentRemarks(t, moment, finding, { board, waitMs })),
        );
      },
      unlessRefused(this.#voice.onError),
    );
  }

  next(): void {
    if (this.#talk) this.#say(this.#talk.advance());
  }

  /** Takes the words off the board, and leaves its chances. */
  dismiss(): void {
    this.#talk = undefined;
    this.#host.requestUpdate();
  }

  #say(talk: Talk): void {
    this.#talk = talk;
    this.#voice.present(talk.remark);
  }
}
