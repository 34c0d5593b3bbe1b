import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { figuresOf } from '../../../model/mines/figures.js';
import { hasTrail } from '../../../model/mines/recording.js';
import { timeText } from '../../../model/time-text.js';
import type { Reading } from '../../controls/readings.js';
import { efficiencyText, solvedText, speedText } from '../figures/figures.js';
import { replayBars, type Canvas, type ModeView, type Watching } from '../modes.js';
import { replayCaption } from '../narration.js';
import { replayReadings } from '../readings.js';
import type { MinesTranslator } from '../types.js';
import type { Replay } from './replay.js';

export function captionOf(t: MinesTranslator, { playback, review }: Replay): string {
  return replayCaption(t, playback, review.open ? undefined : review.moments);
}

function figureLine(t: MinesTranslator, mode: Watching, replay: Replay): Reading[] | undefined {
  const { isBestKnown, actions } = replay.recording;
  if (!hasTrail(mode.recording)) return undefined;
  if (isBestKnown) return [[t('clicks'), actions.length]];
  const figures = figuresOf(mode.game, mode.recording.metadata);
  return [
    [t('time'), timeText(figures.elapsedMs)],
    [t('threeBV'), solvedText(figures)],
    [t('speed'), speedText(figures)],
    [t('clicks'), figures.clicks],
    [t('efficiency'), efficiencyText(t, figures)],
  ];
}

/** It keeps out of the way of a review's marks. */
function renderTrail(
  { recording, frame, playback, review }: Replay,
  isTurned: boolean,
): TemplateResult | undefined {
  if (!hasTrail(recording) || review.open) return undefined;
  return html`<mines-pointer-trail
    .trail=${recording.metadata!.trail}
    .ms=${frame.elapsedMs}
    .rows=${frame.board.seen.length}
    .isTurned=${isTurned}
    .showsAll=${playback.step === playback.steps}
  ></mines-pointer-trail>`;
}

export function watchView(canvas: Canvas, mode: Watching, replay: Replay): ModeView {
  const { t, pick, isTurned, shows } = canvas;
  const { playback, review, frame } = replay;
  const { remarks, open } = review;
  const moments = shows('replay') ? review.moments : undefined;
  const bars = replayBars(canvas, mode);
  const bar = html`<mines-replay-bar
    slot="tools"
    .t=${t}
    .playback=${playback}
    .moments=${moments}
    .open=${open}
    .controls=${pick('figures', 'retry', 'closeReplay')}
    .figures=${guard([t, replay], () => figureLine(t, mode, replay))}
    .rematch=${pick('rematch')[0]}
    .takesFocus=${mode.takesFocus}
    ?hidden=${!bars.tools}
    @replay-toggle=${replay.toggle}
    @replay-speed=${replay.nextSpeed}
  >
    <mines-timeline
      .t=${t}
      .playback=${playback}
      .moments=${moments}
      .open=${open}
    ></mines-timeline>
  </mines-replay-bar>`;
  const next = remarks?.hasMore ? pick(remarks.isAtStart ? 'why' : 'nextStep') : [];
  return {
    status: 'replaying',
    board: { ...frame.board, ...review.notes },
    readings: replayReadings(t, replay),
    tip: captionOf(t, replay),
    bubble: remarks && { remarks, offers: [...pick('asPuzzle', 'retry'), ...next] },
    escape: pick('closeReplay')[0],
    trail: renderTrail(replay, isTurned),
    replay: { bar, bars },
  };
}
