import { gridOf, type Layout } from '../../board/layout.js';
import { levelOf } from '../../board/levels.js';
import type { ActionKind } from '../../board/action.js';
import { packGame } from '../../mines/saved-game.js';
import { layoutSetup, type Setup } from '../../mines/setup.js';
import { threeBV } from '../../board/three-bv.js';
import { checkedGame } from '../../mines/verify.js';
import type { Position } from '../../position.js';
import type { Work } from '../../work.js';
import { refuse } from '../problems.js';
import { LONGEST_NAME, writeRecording } from '../../mines/recording-text.js';
import { Mouse } from './mouse.js';
import type { ReplayFormat, ReplayResult, ReplaySource } from './source.js';

/** A file's own clock may run this far past its last event. */
const CLOCK_SLACK_MS = 1500;

export interface Replay {
  format: ReplayFormat;
  layout: Layout;
  player: string;
  result: ReplayResult;
  /** From the first move to the last action. */
  elapsedMs: number;
  threeBV: number;
  actions: (Position & { action: ActionKind; ms: number })[];
  /** In squares from the board's upper left corner. */
  pointer: { x: number; y: number; ms: number }[];
  /** For the `recording` attribute, and for `verify`. */
  recording: string;
}

function checkAgainstFile(
  { format, events, statedResult, statedMs = 0 }: ReplaySource,
  result: ReplayResult,
): void {
  if (statedResult && statedResult !== result) {
    const keys = { won: 'replayNotWon', lost: 'replayNotLost', unfinished: 'replayEnded' } as const;
    throw refuse(keys[statedResult], { format });
  }
  if (result === 'unfinished' && statedMs > (events.at(-1)?.ms ?? 0) + CLOCK_SLACK_MS)
    throw refuse('replayCutOff', { format });
}

/** Other programs spare the first click, so that square is where the board starts safely. */
function setupOf({ layout, setup }: ReplaySource, { actions }: Mouse): Setup {
  const given = layoutSetup(layout, 0);
  const first = actions.find(({ kind }) => kind === 'reveal')?.square;
  const startsSafely = !setup?.start && layout.join('')[first!] === '.';
  return {
    ...given,
    level: levelOf(given),
    ...(startsSafely && { start: 'safe', first }),
    ...setup,
  };
}

/** Plays what a reader found. Null if no event changes the board. */
export function* replayOf(source: ReplaySource): Work<Replay | null> {
  const { format, layout, firstLayout, assisted = false } = source;
  if (source.refusal) throw source.refusal;
  if (source.squarePixels === 0) throw refuse('replayDamaged', { format });
  const mouse = yield* new Mouse(source).play();
  const { actions, clicks, wasted, trail, result } = mouse;
  checkAgainstFile(source, result);
  if (!actions.length) return null;
  const name = source.player
    .slice(0, 4 * LONGEST_NAME)
    .replace(/\p{Cc}/gu, '')
    .trim();
  const player = [...name].slice(0, LONGEST_NAME).join('');
  const [elapsedMs, grid] = [actions.at(-1)!.at, gridOf(layout)];
  const saved = packGame(setupOf(source, mouse), { actions, clicks, elapsedMs, assisted });
  yield 1;
  const recording = writeRecording({ ...saved, firstLayout }, { player, clicks, wasted, trail });
  yield 1;
  // It must hold up as any other recording: within the limits, and on the board that it names.
  yield* checkedGame(recording);
  return {
    format,
    layout,
    player,
    result,
    elapsedMs,
    threeBV: threeBV(layout),
    actions: actions.map(({ kind, square, at }) => ({
      action: kind,
      ...grid.position(square),
      ms: at,
    })),
    pointer: trail.map(({ x, y, ms }) => ({ x, y, ms })),
    recording,
  };
}
