import { boardIdOf, stageOf } from '../../../src/model/play/entry.js';
import { runOf } from '../../../src/model/race/run.js';
import { run, textOf } from '../race/runs.js';

/** A friend's link to the board that some tab shows, which may have been begun or ended there. */
export function openLink({ tab: { session } }, value, world) {
  const { setup, boardKey } = world.seats[value % 3].tab.session.game;
  if (!boardKey) return;
  const rival = run(`rival${value % 4}`, 1 + (value % 4), { percent: value % 4 ? 100 : 40 });
  const asLink = setup.origin === 'numbered' ? { origin: 'layout', game: null } : {};
  session.visit({ ...setup, ...asLink, isOtherDay: undefined, runs: textOf(rival) });
  world.rivals.set(session.id, [...(world.rivals.get(session.id) ?? []), rival.name]);
}

export function checkRaces(world, history, check) {
  for (const { session } of world.seats.map(({ tab }) => tab).filter((tab) => !tab.isFrozen)) {
    const { id, game, racing } = session;
    if (!racing.isRace) continue;
    world.reached.races++;
    const names = racing.rivals.map(({ name }) => name);
    check(new Set(names).size === names.length, 'a rival runs twice');
    const isKept = (name) => names.includes(name);
    if (stageOf(game) !== 'over')
      check((world.rivals.get(id) ?? []).every(isKept), 'a rival is lost');
    const { pace, percent, elapsedMs } = racing.own;
    const isForward = [...pace, elapsedMs].every((ms, at, all) => ms >= (all[at - 1] ?? 0));
    check(isForward && pace.length === Math.floor(percent / 5), 'a pace cannot be');
    if (!racing.revisited) continue;
    world.reached.revisits++;
    const first = history.find(({ board }) => board === boardIdOf(game));
    // A tab keeps the ranking that it has found, whatever is cleared or imported since.
    if (!world.clears) check(runOf(first).id === racing.own.id, 'the run is not the first game');
  }
}
