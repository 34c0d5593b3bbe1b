import type { ReactiveControllerHost } from 'lit';
import type { Recording } from '../../../model/mines/recording.js';
import { examine, review, waitBefore, type Moment } from '../../../model/mines/review.js';
import { SlicedTask, unlessRefused } from '../../host/sliced-task.js';
import { RemarkSequence } from '../remarks/remark-sequence.js';
import { momentRemarks } from '../remarks/verdicts.js';
import type { BoardView } from '../board/squares.js';
import type { Voice } from '../coach/voice.js';

/** Finds the moments of a recorded game, and explains the one that is open. */
export class Review {
  readonly tasks: [finding: SlicedTask, examining: SlicedTask];
  /** Missing until the whole game has been looked through. */
  moments?: readonly Moment[];
  open?: Moment;
  remarks?: RemarkSequence;

  #host: ReactiveControllerHost;
  #voice: Voice;
  #recording: Recording;
  #chances?: Float64Array;

  constructor(
    host: ReactiveControllerHost,
    voice: Voice,
    recording: Recording,
    onError: (error: unknown) => void,
  ) {
    this.#host = host;
    this.#recording = recording;
    this.#voice = voice;
    this.tasks = [new SlicedTask(onError, host), new SlicedTask(unlessRefused(onError), host)];
    if (recording.isBestKnown) return;
    this.tasks[0].runSoon(review(recording), (moments) => (this.moments = moments));
  }

  /** What the open moment adds to the board. The steps of a proof are seen without the chances. */
  get notes(): Pick<BoardView, 'marks' | 'chances'> | undefined {
    const { remarks } = this;
    if (!this.#chances) return undefined;
    return {
      marks: remarks?.remark.marks,
      chances: !remarks || remarks.isAtStart ? this.#chances : undefined,
    };
  }

  /** Without a moment, the open one closes. */
  show(moment?: Moment): void {
    const [, examining] = this.tasks;
    const recording = this.#recording;
    examining.cancel();
    this.open = moment;
    this.remarks = this.#chances = undefined;
    if (!moment) return;
    examining.run(examine(recording, moment), ({ board, chances, finding }) => {
      const waitMs = waitBefore(recording.actions, moment.step);
      this.#chances = chances;
      this.#say(
        new RemarkSequence(this.#voice.t, (t) =>
          momentRemarks(t, moment, finding, { board, waitMs }),
        ),
      );
    });
  }

  next(): void {
    if (this.remarks) this.#say(this.remarks.advance());
  }

  /** Takes the words off the board, and leaves its chances. */
  dismiss(): void {
    this.remarks = undefined;
    this.#host.requestUpdate();
  }

  #say(remarks: RemarkSequence): void {
    this.remarks = remarks;
    this.#voice.present(remarks, this.#recording.layout);
  }
}
