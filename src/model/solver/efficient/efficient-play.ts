import { Field } from '../../board/field.js';
import type { Square } from '../../board/grid.js';
import { gridOf, minesOf, type Layout } from '../../board/layout.js';
import type { Action, ActionKind } from '../../board/action.js';
import { measurable } from '../../board/three-bv.js';
import type { Position } from '../../position.js';
import { finish, type Work } from '../../work.js';
import { chordGraph } from './chord-graph.js';
import { searchChords } from './search.js';

export type Click = Omit<Action, 'at'>;

export interface EfficientClick extends Position {
  action: ActionKind;
}

/** Each dig is followed by all the chords that it leads to. A chord that would open nothing is left out. */
function clicksOf(field: Field, isChosen: Uint8Array): Click[] {
  const { grid } = field;
  const clicks: Click[] = [];
  const toChord: Square[] = [];
  const click = (kind: ActionKind, square: Square): void => {
    clicks.push({ kind, square });
    for (const changed of field.play(kind, square)) if (isChosen[changed]) toChord.push(changed);
  };
  const digAll = (isDue: (square: Square) => unknown): void => {
    for (let square = 0; square < grid.squares; square++) {
      if (field.isCovered(square) && isDue(square)) click('reveal', square);
      while (toChord.length) {
        const number = toChord.pop()!;
        const covered = grid.neighbours(number).filter((near) => field.isCovered(near));
        const mines = covered.filter((near) => field.isMine(near));
        if (mines.length === covered.length) continue;
        for (const mine of mines) click('flag', mine);
        click('chord', number);
      }
    }
  };
  digAll((square) => isChosen[square]);
  digAll((square) => !field.isMine(square));
  return clicks;
}

export function* efficientClicks(layout: Layout): Work<Click[]> {
  const grid = gridOf(layout);
  const graph = chordGraph(layout);
  yield 0;
  const isChosen = yield* searchChords(graph, grid);
  return clicksOf(new Field(grid).lay(minesOf(layout)), isChosen);
}

/** A win in as few clicks as the search finds, for a player who knows the mines. Fewer may exist. */
export function efficientPlay(layout: Layout): EfficientClick[] {
  const rows = measurable(layout);
  const grid = gridOf(rows);
  const clicks = finish(efficientClicks(rows));
  return clicks.map(({ kind, square }) => ({ action: kind, ...grid.position(square) }));
}
