// Tabs of one game on shared storage, beside a plain account of what their player has done and been told.
import fc from 'fast-check';
import { redoMove, undoMove } from '../../../src/model/mahjongg/session.js';
import { actOn } from '../../../src/model/mines/session.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';
import { addDays } from '../../../src/model/months.js';
import { readCalendar } from '../../../src/model/play/calendar.js';
import { stageOf } from '../../../src/model/play/entry.js';
import { statistics } from '../../../src/model/records/totals.js';
import { Refusal } from '../../../src/model/refusal.js';
import { dateText } from '../../../src/model/time-text.js';
import { DAY_MS, newBrowser } from '../browser.js';
import { checkRecentGames } from './simulated-recent.js';
import { dig, takePair, win } from './moves.js';
import { boardOf } from '../race/runs.js';
import { checkRaces, openLink } from './simulated-races.js';
import { Mahjongg, Minesweeper } from '../../../src/model/index.js';

/** Few and small, so that boards come again and games end. */
const GAMES = {
  mines: {
    attributes: { rows: 3, columns: 4, mines: 3, start: 'fixed', game: 1 },
    otherLevel: 'beginner',
    options: (value) => ({ rows: 3, columns: 4 + (value % 2), mines: 3, start: 'fixed' }),
    commands: {
      move: ({ tab }, value) => dig(tab, '.', value),
      lose: ({ tab }, value) => dig(tab, 'X', value),
      flag: ({ tab }, value) =>
        tab.play((game) =>
          actOn(game, 'flag', game.layout?.join('').indexOf('X') ?? 0, value % 2 > 0),
        ),
      link: ({ tab }, value) =>
        tab.session.visit(layoutSetup(['X...', value % 2 ? '..X.' : '...X'], 0)),
      cheat(seat, _, world) {
        world.show(seat, true);
        seat.tab.session.cheat((game) => game.toggleCheat());
      },
      share(seat, _, world) {
        world.show(seat);
        seat.tab.session.exposeBoard();
      },
      watch({ tab: { session } }, _, world) {
        if (!session.game.boardKey) return;
        world.shown.add(session.game.boardKey);
        session.watch(session.game.boardKey, 'player');
      },
    },
  },
  mahjongg: {
    attributes: { layout: 'pebble', game: 1 },
    otherLevel: 'kite',
    options: (value) => (value % 4 ? 'pebble' : 'kite'),
    commands: {
      move: ({ tab }, value) => takePair(tab, value),
      lose({ tab }, value) {
        for (let pair = 0; pair < 32; pair++) takePair(tab, value);
      },
      takeBack: ({ tab }) => tab.play(undoMove),
      redo: ({ tab }) => tab.play(redoMove),
      shuffle: ({ tab }) =>
        tab.play((game) => (game.shuffle() ? { action: 'shuffle' } : undefined)),
    },
  },
};

const KINDS = [
  { start: 'safe-square', guesses: 'fair' },
  { start: 'safe-square' },
  { logic: 'easy' },
  { logic: 'medium', guesses: 'fair' },
  { start: 'fixed' },
];
/** The host names no size, so that the player's choice holds. */
GAMES['chosen sizes'] = {
  ...GAMES.mines,
  attributes: { game: 1 },
  settings: { board: GAMES.mines.options(0) },
};
GAMES['mixed kinds'] = {
  attributes: { rows: 5, columns: 5, mines: 4, game: 1, ...KINDS[0] },
  options: (value) => ({ rows: 5, columns: 5, mines: 4, ...KINDS[value % KINDS.length] }),
  commands: {
    ...GAMES.mines.commands,
    link({ tab }, value) {
      const layout = ['X...', value % 2 ? '..X.' : '...X'];
      tab.session.visit(boardOf({ layout, first: 1, ...KINDS[0] }));
    },
  },
};

const unlessRefused = (promise) =>
  promise.then(
    () => true,
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );

const COMMANDS = {
  win: ({ tab }) => win(tab),
  newGame: ({ tab }) => tab.session.newGame(),
  select: ({ tab }, value) => tab.session.selectGame(1 + (value % 4)),
  pick(seat, value, world) {
    seat.tab.session.pick(world.kind.options(value));
    world.chosen = { seat, table: seat.tab.session.game.table };
  },
  /** The same address with another query, and an element with other attributes. */
  otherPost(seat, value, world) {
    const { ofTab } = seat.tab;
    seat.tab.close();
    world.open(seat, 1, ofTab, value % 2 ? { game: 2 } : {});
  },
  setAttribute({ tab }, value, { kind }) {
    tab.attributes = { ...kind.attributes, game: 1 + (value % 3) };
    tab.configure();
  },
  restart: ({ tab }) => tab.session.restart(),
  daily: ({ tab: { session } }, value, world) =>
    session.daily({ level: value % 2 ? world.kind.otherLevel : undefined }),
  race: openLink,
  /** From three days ago to tomorrow. */
  pickDay({ tab: { session } }, value, { pickedLate }) {
    const [{ id, today, game }, date] = [session, addDays(session.today, (value % 5) - 3)];
    const wasKnown = new Set([id, ...session.begun().map((other) => other.id)]);
    session.daily({ date });
    if (date > today) return check(session.game.boardName === game.boardName, 'tomorrow was dealt');
    check(session.game.setup.date === date, 'another day was dealt');
    if (date < today && !wasKnown.has(session.id)) pickedLate.add(session.id);
  },
  winDay: (seat, value, world) => (COMMANDS.pickDay(seat, value, world), win(seat.tab)),
  pause: ({ tab }, value) => tab.session.setPaused(value % 3 === 0),
  takeUp: ({ tab: { session } }, value) =>
    session.takeUp(session.unfinished()[value % 2]?.id ?? ''),
  hint(seat, _, world) {
    if (seat.tab.session.game.givesClues) world.show(seat);
    seat.offered = undefined;
    seat.tab.session.takeHelp('hint');
  },
  undo(seat, _, world) {
    const { session } = seat.tab;
    const [offer, { id }, wanted] = [session.undoOffer, session, seat.offered];
    if (offer === 'time' || offer === 'all') world.deleted.clear();
    session.undo();
    if (offer !== 'left' && offer !== 'aside') return;
    seat.offered = undefined;
    world.reached.undos++;
    check(session.id !== id && stageOf(session.game) === 'begun', 'Undo brought nothing back');
    check(!wanted || wanted === session.id, 'Undo brought another game back');
  },
  async save({ tab: { session } }, value, world) {
    const [id, name] = [session.scores.win?.id, `n${value}`];
    if (!id) return;
    world.forgetTime(id);
    if (await session.nameTime(name)) world.named.set(id, name);
  },
  async discard({ tab: { session } }, _, world) {
    const id = session.scores.win?.id;
    if (id && (await unlessRefused(session.scores.remove(session.scores.win))))
      world.noteDeleted(id);
  },
  async changeInScores({ tab }, value, world) {
    const score = (await tab.listing()).ranking[value % 2];
    if (!score) return;
    if (value % 4 < 2) {
      if (await unlessRefused(tab.scores.remove(score))) world.noteDeleted(score.id);
    } else {
      world.forgetTime(score.id);
      if (await tab.session.nameTime('later', score)) world.named.set(score.id, 'later');
    }
  },
  async export({ tab }, _, world) {
    await unlessRefused(tab.scores.all().then((file) => world.files.push(structuredClone(file))));
  },
  async import({ tab }, value, world) {
    const file = world.files[value % 3];
    if (!file || !(await unlessRefused(tab.scores.merge(structuredClone(file))))) return;
    for (const { id } of file.scores) world.forgetTime(id);
    const { scores } = await world.records();
    check(
      file.scores.every(({ id }) => scores.some((score) => score.id === id)),
      'an import was not stored',
    );
  },
  async clear({ tab }, _, world) {
    if (!world.isSound || world.browser.rows.aborts) return;
    const counted = new Set((await tab.scores.all()).history.map(({ id }) => id));
    await tab.scores.clear();
    for (const id of counted) for (const facts of [world.moved, world.named]) facts.delete(id);
    for (const id of counted) if (world.endedUnheard.has(id)) world.clearedUnheard.add(id);
    check(!(await tab.scores.all()).recent?.length, 'a recent game has outlived Clear all');
    world.clears++;
    world.named.clear();
    world.onDisk = undefined;
  },
  reload: (seat, _, world) => world.seat(seat, seat.tab.reload()),
  reloadAndDeal(seat, value, world) {
    const { chosen, kind } = world;
    COMMANDS.reload(seat, value, world);
    seat.tab.session.newGame();
    if (!kind.settings || chosen?.seat !== seat || !world.isSound) return;
    world.reached.choices++;
    check(seat.tab.session.game.table === chosen.table, 'New Game forgot what was chosen');
  },
  /** A game that is begun waits while others are chosen and finished. */
  playElsewhere(seat, value, world) {
    COMMANDS.daily(seat, 0, world);
    COMMANDS.pick(seat, value, world);
    win(seat.tab);
    COMMANDS.reloadAndDeal(seat, value, world);
  },
  /** The order that counts a game in two tallies, with any move between. */
  async exportAndClear(seat, value, world) {
    world.files.length = Math.min(world.files.length, 2);
    await COMMANDS.export(seat, value, world);
    await COMMANDS.clear(seat, value, world);
  },
  reopen: (seat, value, world) => (
    seat.tab[value % 2 ? 'close' : 'kill'](),
    world.open(seat, value)
  ),
  crash: (seat, _, world) => (seat.tab.kill(), world.seat(seat, seat.tab.reload())),
  /** Before the database has been written. */
  winAndCrash: (seat, value, world) => (win(seat.tab), COMMANDS.crash(seat, value, world)),
  turnAway({ tab }, value) {
    tab.presence = value % 2 ? 'hidden' : 'covered';
    tab.session.attend();
    tab.isFrozen = value % 4 === 1;
  },
  wait: (_, value, { browser }) => void (browser.ticks += 100 * value),
  midnight: (_, __, world) => world.moveClock(1),
  setClock: (_, value, world) => world.moveClock((value % 7) - 3),
  databaseDown: (_, value, { browser }) => void (browser.rows.isDown = value % 3 === 0),
  abort: (_, __, { browser }) => void (browser.rows.aborts = 1),
  storageFull: (_, value, { browser }) => void (browser.local.room = value % 4 ? Infinity : 0),
  reachDisk: (_, __, world) => void (world.onDisk = new Map(world.browser.local.items)),
  /** The browser is killed, and `localStorage` is as it last reached the disk. */
  powerCut(_, value, world) {
    if (!world.onDisk) return;
    for (const { tab } of world.seats) tab.kill();
    world.browser.local.items = new Map(world.onDisk);
    world.excuse();
    for (const seat of world.seats) world.open(seat, value);
  },
};
/** These do not bring the player to the tab. */
const UNATTENDED = ['wait', 'midnight', 'setClock', 'reopen', 'crash', 'powerCut', 'reachDisk'];
/** After these the player has still made no other choice of size. */
const KEEP_CHOICE =
  /^(move|lose|win|flag|link|newGame|select|restart|daily|pick|reload\w*|crash|save|playElsewhere)$/;
/** The player's own ways to leave a game for good. */
const GIVE_UP = /^(newGame|select|pick|restart|reloadAndDeal|playElsewhere)$/;
/** Attributes that bring a stored game back make no offer, and its game is under Unfinished. */
const BY_HOST = /^(otherPost|setAttribute)$/;
const OFTEN = ['move', 'move', 'move', 'win', 'newGame', 'undo', 'undo', 'save'];

function check(holds, problem) {
  if (!holds) throw new Error(problem);
}

class World {
  browser = newBrowser();
  seats = [{}, {}, {}];
  /** The games that have had a move, with their boards. */
  moved = new Map();
  shown = new Set();
  /** By id, whether the game's first ending was on a board that had been shown. */
  wasShown = new Map();
  settled = new Set();
  endings = new Map();
  clears = 0;
  named = new Map();
  deleted = new Set();
  /** The games that were begun from a past day of the calendar. */
  pickedLate = new Set();
  /** By game, the day that it has counted for. A late win takes the place of that ending. */
  triedOn = new Map();
  files = [];
  /** By game, the names of the rivals that its links have brought. */
  rivals = new Map();
  /** The games that have ended, or that the player has left by New Game, Restart or the like. */
  givenUp = new Set();
  /** The numbered boards that have had a move, with the games that made one. */
  playedOn = new Map();
  /** The games that were won or lost while `localStorage` was full, so that other tabs play on. */
  endedUnheard = new Set();
  /** Those of them that were counted and then cleared. A later move does not undo their ending. */
  clearedUnheard = new Set();

  constructor(name, reached) {
    [this.name, this.kind, this.reached] = [name, GAMES[name], reached];
    this.browser.load().settings.remember(this.kind.settings ?? {});
    for (const seat of this.seats) this.open(seat, 1);
  }

  get isSound() {
    return !this.browser.rows.isDown && this.browser.local.room === Infinity;
  }

  open(seat, value, ofTab, attributes) {
    const options = { isMahjongg: this.name === 'mahjongg', slot: value % 5 ? '/ 0' : '/other 0' };
    seat.offered = undefined;
    this.seat(
      seat,
      this.browser.openTab({ ...this.kind.attributes, ...attributes }, { ...options, ofTab }),
    );
  }

  seat(seat, tab) {
    const { session } = tab;
    const arrive = () => {
      const { id, game } = session;
      // Whoever shows a game may end it, and a second try at a daily board ends the first.
      for (const other of this.seats) if (other.offered === id) other.offered = undefined;
      seat.last = { id, game };
    };
    seat.tab = tab;
    const add = tab.scores.add.bind(tab.scores);
    tab.scores.add = (ending, game) => {
      if (ending.outcome.day) this.triedOn.set(ending.outcome.id, ending.outcome.day);
      add(ending, game);
    };
    arrive();
    session.subscribe(({ type }) => {
      const { id, game } = session;
      if (type === 'begin') {
        const { last } = seat;
        const isElsewhere = this.seats.some((other) => other !== seat && other.last.id === last.id);
        if (last.id !== id && stageOf(last.game) === 'begun') {
          seat.offered =
            isElsewhere ||
            !this.moved.has(last.id) ||
            this.settled.has(last.id) ||
            BY_HOST.test(this.command)
              ? undefined
              : last.id;
          seat.offeredBoard = last.game.boardName;
          if (GIVE_UP.test(this.command)) this.givenUp.add(last.id);
        }
        arrive();
      }
      if (type === 'move' && stageOf(game) !== 'fresh') {
        this.moved.set(id, game.boardKey);
        const others = this.playedOn.get(game.boardName) ?? new Set();
        if (game.setup.game) this.playedOn.set(game.boardName, others.add(id));
        this.endOffers(seat);
      }
      if (type === 'end') this.givenUp.add(id);
      if (type === 'end' && game.isFinal) {
        const isFirst = !this.wasShown.has(id) && !this.settled.has(id);
        if (isFirst) this.wasShown.set(id, this.shown.has(game.boardKey));
        this.shown.add(game.boardKey);
        if (this.browser.local.room < Infinity) this.endedUnheard.add(id);
      }
    });
  }

  moveClock(days) {
    this.browser.time += days * DAY_MS;
    for (const { tab } of this.seats) if (!tab.isFrozen) tab.configure();
  }

  endOffers(seat) {
    const { date, boardName } = seat.tab.session.game;
    for (const other of this.seats) {
      if (other === seat || (date && other.offeredBoard === boardName)) other.offered = undefined;
    }
  }

  /** Help or a look at the mines, in the game that a tab shows. */
  show(seat, endsOffer) {
    const { game } = seat.tab.session;
    if (game.isFinal) return;
    this.shown.add(game.boardKey);
    if (endsOffer) this.endOffers(seat);
  }

  forgetTime(id) {
    this.named.delete(id);
    this.deleted.delete(id);
  }

  noteDeleted(id) {
    this.named.delete(id);
    this.deleted.add(id);
  }

  /** What `localStorage` did not take cannot be asked of it. */
  excuse() {
    this.mayLackMoves = true;
    this.chosen = undefined;
    for (const facts of [
      this.moved,
      this.shown,
      this.playedOn,
      this.wasShown,
      this.named,
      this.deleted,
      this.rivals,
    ])
      facts.clear();
    for (const seat of this.seats) seat.offered = undefined;
  }

  /** The ids of the games that are on show, or stored at one of these stages. */
  goingOn(...stages) {
    const stored = [...this.browser.local.items].filter(([key]) => key.includes(':play:'));
    const games = stored
      .map(([, text]) => JSON.parse(text))
      .filter(({ stage }) => stages.includes(stage));
    const onShow = this.seats.map(({ tab }) => tab.session).filter(({ game }) => !game.isFinal);
    return new Set([...games, ...onShow].map(({ id }) => id));
  }

  /** Straight from the rows, so that no double is hidden by the way in which they are read. */
  records() {
    return this.browser.rows.transact(async (rows) => {
      const values = async (start) => (await rows.list(`k:${start} `)).map(([, value]) => value);
      const [scores, history] = [await values('time'), await values('history')];
      return { scores, history, totals: await rows.list('k:totals ') };
    }, true);
  }

  async step(name, at, value) {
    const seat = this.seats[at];
    const { tab } = seat;
    const wasFull = this.browser.local.room < Infinity;
    if (!UNATTENDED.includes(name)) {
      Object.assign(tab, { presence: 'present', isFrozen: false });
      tab.configure();
      tab.session.catchUp();
    }
    if (name === 'hint') this.endOffers(seat);
    this.command = name;
    if (seat !== this.chosen?.seat || !KEEP_CHOICE.test(name)) this.chosen = undefined;
    await (this.kind.commands[name] ?? COMMANDS[name])(seat, value, this);
    await this.browser.settle();
    if (wasFull) this.excuse();
    if (this.isSound && !this.browser.rows.aborts) await this.verify();
  }

  async verify() {
    // What waited through a fault goes in with the next look at the records.
    await Promise.all(this.seats.map(({ tab }) => tab.scores.look(async () => {})));
    const { scores, history, totals } = await this.records();
    const isUnique = (list) => new Set(list.map(({ id }) => id)).size === list.length;
    check(isUnique(history), 'a game has two endings');
    check(isUnique(scores), 'a game has two times');
    for (const { id, result, elapsedMs, assisted, source } of history) {
      const fact = `${result} ${elapsedMs} ${assisted}`;
      if (result === 'left') continue;
      // A game that a fault has brought back can end again after Clear all, in another tally.
      const count = `${id} ${source ?? this.clears}`;
      check((this.endings.get(count) ?? fact) === fact, 'an ending has changed');
      this.endings.set(count, fact);
      this.settled.add(id);
    }
    for (const [key] of totals) {
      const table = key.slice('k:totals '.length);
      const games = history.filter((outcome) => outcome.table === table);
      const wins = games.filter(({ result, isPastTry }) => result === 'won' && !isPastTry);
      const { played, won } = (
        await this.seats[0].tab.scores.look((rows) => statistics(rows, table))
      ).value;
      const count = (list) =>
        new Set(list.map(({ id, day, lateDay }) => day ?? lateDay ?? id)).size;
      check(played === count(games), 'played is not won + lost + left');
      check(won === count(wins), 'the wins are miscounted');
    }
    const ended = [...history.map(({ id }) => id), ...this.clearedUnheard];
    const known = new Set([...this.goingOn('begun'), ...ended]);
    for (const id of this.moved.keys()) check(known.has(id), 'a game with a move is lost');
    for (const { id, day, lateDay } of history) {
      // Another try at a daily board, in any tab, is the player's way to leave the first.
      check(this.givenUp.has(id) || day || lateDay, 'a game was left by no act of the player');
    }
    for (const { session } of this.seats.map(({ tab }) => tab).filter((tab) => !tab.isFrozen)) {
      session.catchUp();
      const { id, game, isKnownBoard } = session;
      const wasPlayed = [...(this.playedOn.get(game.boardName) ?? [])].some((each) => each !== id);
      const isKnown = wasPlayed || (!!game.boardKey && this.shown.has(game.boardKey));
      if (game.status !== 'ready' || !isKnown) continue;
      this.reached.warnings++;
      check(isKnownBoard, 'a known board does not say so');
    }
    for (const { id, assisted } of scores) {
      check(assisted || !this.wasShown.get(id), 'a board that was shown gave an unassisted time');
      check(!this.deleted.has(id), 'a deleted time is still stored');
    }
    for (const [id, name] of this.named) {
      check(
        scores.some((score) => score.id === id && score.name === name),
        'a saved time is not stored',
      );
    }
    for (const { offered, tab } of this.seats) {
      check(!offered || tab.session.undoOffer, 'an offer of Undo has gone by itself');
    }
    if (this.name !== 'mahjongg') await checkRecentGames(this, history, check);
    checkRaces(this, history, check);
    await this.verifyCalendar(history, scores);
    this.last = { scores, history };
  }

  /** The calendar and the streak say what the games in the history say, whatever the clock did. */
  async verifyCalendar(history, scores) {
    const { session } = this.seats[0].tab;
    const { today } = session;
    const calendar = await readCalendar(session, true);
    const games = history.filter(({ table }) => table.startsWith('daily/'));
    for (const { id, day, date, result, isPastTry, assisted } of games) {
      check(
        !day || dateText(new Date(date)) <= addDays(day, 1),
        'a game that took two days counts',
      );
      check(!day || !this.pickedLate.has(id), 'a late game counts for its day');
      check(assisted || !isPastTry || result === 'left', 'a second try is unassisted');
    }
    const onTime = games.filter(({ day }) => day);
    // These may have had an ending on their day, before the late one.
    const overdue = games.flatMap(({ id, lateDay }) => (lateDay && this.triedOn.get(id)) || []);
    const isWon = (date) =>
      games.some(({ day, result, isPastTry }) => day === date && result === 'won' && !isPastTry);
    // Undo can bring a time back after another tab has cleared its game.
    const isLate = (date) =>
      games.some(({ lateDay }) => lateDay === date) ||
      scores.some((time) => time.boardDay === date && dateText(new Date(time.date)) !== date);
    const isSpent = (id, table, date) => {
      const own = history.find((outcome) => outcome.id === id);
      return own ? own.isPastTry : onTime.some((game) => game.day === date && game.table === table);
    };
    const firstTries = session.begun().filter(({ id, game }) => {
      const { date, table } = (this.name === 'mahjongg' ? Mahjongg : Minesweeper).restore(
        id === session.id ? session.game.save() : game,
      );
      return date && !isSpent(id, table, date);
    });
    const isOpen = (date) =>
      addDays(date, 1) >= today && firstTries.some(({ game }) => game.date === date);
    const statesOf = (date) => {
      if (isWon(date)) return ['won'];
      const isWonLate = games.some(
        (game) => game.lateDay === date && game.result === 'won' && !game.isPastTry,
      );
      if (date < today && isWonLate && !isOpen(date)) return ['late'];
      if (onTime.some(({ day }) => day === date)) return ['lost', 'underWay'];
      if (isOpen(date)) return ['underWay'];
      const ifTried = overdue.includes(date) ? ['lost', 'underWay'] : [];
      if (date > today) return ['future', ...ifTried];
      if (date < today && isLate(date)) return ['late', ...ifTried];
      const isMissed = date < today && onTime.some(({ day }) => day < date);
      const ifMissed = date < today && overdue.some((day) => day < date) ? ['missed'] : [];
      return [isMissed ? 'missed' : 'unplayed', 'underWay', ...ifTried, ...ifMissed];
    };
    const around = [-3, -2, -1, 0, 1].map((days) => addDays(today, days));
    for (const date of new Set([
      ...around,
      ...games.flatMap(({ day, lateDay }) => day ?? lateDay ?? []),
    ])) {
      const state = calendar.stateOf(date);
      check(statesOf(date).includes(state), `${date} is ${state}, not ${statesOf(date)[0]}`);
      if (`${state}Days` in this.reached) this.reached[`${state}Days`]++;
    }
    // Tomorrow counts too, for a traveller whose date has stepped back.
    let streak = 0;
    for (let day = around.at(-1); ; day = addDays(day, -1)) {
      if (isWon(day)) streak++;
      else if (day < today && !isOpen(day)) break;
    }
    check(calendar.streak === streak, `the streak is ${calendar.streak}, not ${streak}`);
  }
}

/** Plays `runs` sequences of commands, and gives counts of what they reached. */
export async function simulate(game, { seed, runs }) {
  const reached = {
    steps: 0,
    undos: 0,
    races: 0,
    revisits: 0,
    warnings: 0,
    ...(GAMES[game].settings && { choices: 0 }),
    won: 0,
    lost: 0,
    left: 0,
    unassisted: 0,
    named: 0,
    wonDays: 0,
    lateDays: 0,
    missedDays: 0,
  };
  const names = [...Object.keys(COMMANDS), ...Object.keys(GAMES[game].commands), ...OFTEN];
  const command = fc.tuple(fc.constantFrom(...names), fc.nat(2), fc.nat(40)).map((step) => ({
    check: () => true,
    run: (_, world) => (reached.steps++, world.step(...step)),
    toString: () => JSON.stringify(step),
  }));
  const holds = async (commands) => {
    const world = new World(game, reached);
    await fc.asyncModelRun(() => ({ model: {}, real: world }), commands);
    for (const { result } of world.last?.history ?? []) reached[result]++;
    for (const { assisted, saved } of world.last?.scores ?? []) {
      reached.unassisted += !assisted;
      reached.named += !!saved;
    }
  };
  const sequences = fc.commands([fc.noBias(command)], { maxCommands: 100, size: 'max' });
  await fc.assert(fc.asyncProperty(sequences, holds), {
    seed,
    numRuns: runs,
    includeErrorInReport: true,
  });
  return reached;
}

/** Plays and checks one sequence, as a failed run prints it. */
export async function replay(game, steps) {
  const world = new World(game, {});
  for (const step of steps) await world.step(...step);
  return world;
}
