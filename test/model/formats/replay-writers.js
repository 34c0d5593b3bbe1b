/* Writes small replay files. A game is `{ layout, events }`, and an event `[code, ms, x, y]`. */
const word = (size) => (value) =>
  Array.from({ length: size }, (_, at) => Math.floor(value / 256 ** (size - 1 - at)) & 255);
export const [u16, u24, u32] = [2, 3, 4].map(word);
export const utf8 = (text) => [...new TextEncoder().encode(text)];
const filler = (count, byte = 0) => Array(count).fill(byte);
const file = (...parts) => Uint8Array.from(parts.flat(Infinity));
const NUMBERED = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const numbered = (code) => (typeof code === 'number' ? code : NUMBERED.indexOf(code));
const NAME = utf8('Ada');

/** `[column, row]` of each mine. */
const minesOf = (layout, from = 0) =>
  layout.flatMap((text, row) =>
    [...text.matchAll(/X/g)].map(({ index }) => [index + from, row + from]),
  );
const board = (layout, from) => {
  const mines = minesOf(layout, from);
  return [layout[0].length, layout.length, u16(mines.length), mines];
};

const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

export function avf({ layout, events }, { version = 52, level = 6, marks, name = NAME } = {}) {
  const mines = minesOf(layout, 1).map((pair) => pair.reverse());
  const size = level === 6 ? [layout[0].length - 1, layout.length - 1, u16(mines.length)] : [];
  const records = events.map(([code, ms, x, y]) => {
    const [[xHigh, xLow], [yHigh, yLow], [high, low]] = [x, y, Math.floor(ms / 1000) + 1].map(u16);
    return [AVF_CODES[code] ?? code, xHigh, low, xLow, (ms % 1000) / 10, yHigh, high, yLow];
  });
  return file(
    [version, 9, 9, 9, 9, level, size, mines],
    [utf8('a[b'), marks ? 17 : 127, 9, utf8('[0|1.1.2020|B9T99.99]'), filler(5, 9)],
    [records, filler(8), utf8('cs=\r?\rSkin: 1\r'), name, utf8('\rMinesweeper Arbiter 0.52')],
  );
}

/** An event that is a plain list of bytes goes in as it is. */
const isRaw = (event) => event.raw;
export const raw = (...bytes) => ({ raw: bytes });

export function rmv({ layout, events }, options = {}) {
  const {
    version = 1,
    mode = 0,
    marks = 0,
    ending = 16,
    size = 16,
    name = NAME,
    flags,
    isUtf8,
  } = options;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const stream = events.map((event) => {
    if (isRaw(event)) return event.raw;
    const [code, ms, x, y] = event;
    return [numbered(code), u24(ms), 0, u16(x + left), u16(y + top)];
  });
  const sections = [
    ...(version === 1 ? [utf8('result')] : []),
    utf8('program'),
    name ? [u16(2), name.length, name, 1, 65] : u16(0),
    [u32(0), board(layout)],
    flags ? [u16(flags.length), flags] : [],
    [marks, 0, mode, 0, version === 1 ? (isUtf8 ? 1 : []) : [0, 0, size]],
    ...(version === 1 ? [] : [filler(3)]),
    [stream, ending, u24(0), filler(5)],
    filler(18, 7),
  ].map((section) => section.flat(Infinity));
  const lengths = sections.map(({ length }, at) => (at === 6 ? u32 : u16)(length));
  return file(utf8('*rmv'), u16(version), filler(version === 1 ? 4 : 6), lengths, sections);
}

function evfDifferences(events) {
  let last = [0, 0, 0];
  return events.map((event) => {
    if (isRaw(event)) return event.raw;
    const [code, ...now] = event;
    const [wait, dx, dy] = now.map((value, at) => value - last[at]);
    last = now;
    const waits = filler(Math.floor(wait / 250), [255, u16(250)]);
    return [waits, numbered(code), wait % 250, u16(dx), u16(dy)];
  });
}

export function evf({ layout, events }, options = {}) {
  const { version = 3, summary = 0, mode = 0, size = 16, name = NAME, end, keys = 0 } = options;
  const bits = layout
    .join('')
    .replaceAll('.', '0')
    .replaceAll('X', '1')
    .match(/.{1,8}/g);
  const mines = bits.map((byte) => parseInt(byte.padEnd(8, '0'), 2));
  const header = [version, summary, filler(+(version > 2)), layout.length, layout[0].length];
  header.push(u16(minesOf(layout).length), size, u16(mode), u16(1), filler(version < 4 ? 3 : 4));
  const texts = (count) => filler(count, [120, 0]);
  if (version >= 4) {
    const about = [filler(18, 1), texts(summary & 8 ? 3 : 1), name, 0, texts(2), u16(2), 0, 0];
    return file(
      header,
      about,
      mines,
      u16(keys),
      texts(keys),
      evfDifferences(events),
      0,
      u16(4),
      filler(4, 7),
    );
  }
  const stream = events.map(([code, ms, x, y]) => [numbered(code), u24(ms), u16(x), u16(y)]);
  return file(
    header,
    texts(1),
    name,
    0,
    texts(version < 2 ? 5 : 6),
    mines,
    stream,
    end ?? [0, filler(32, 7)],
  );
}

/** The state of the mouse after each event. */
function statesOf(events) {
  const down = { l: 0, r: 0, m: 0 };
  return events.map(([[button, change], ms, x, y]) => {
    if (change !== 'v') down[button] = +(change === 'c');
    return { ...down, ms, x, y };
  });
}

export function oldMvf(
  { layout, events },
  { marks = 0, name = NAME, clockMs = events.at(-1)[1], last = 0 } = {},
) {
  const time = (ms) => [Math.floor(ms / 1000), (ms % 1000) / 10];
  const records = statesOf(events).map(({ l, m, r, ms, x, y }) => [
    time(ms),
    l + 2 * m + 4 * r,
    u16(x),
    u16(y),
    0,
  ]);
  const [seconds, hundredths] = time(clockMs);
  const tail = [u16(seconds), hundredths, name, filler(100 - name.length, 32), filler(21, 7), last];
  return file(board(layout), marks, 0, records, 1, 2, tail);
}

/** The digits of a key, which tell where each bit of a record goes. */
export function keyDigits(key, bytes) {
  const [a, b] = [key, key + 1000].map(Math.sqrt);
  const [c, d] = [a + 1000, b + 1000].map(Math.sqrt);
  const values = [
    Math.cos(c + 1000),
    Math.sin(b ** 0.5),
    Math.cos(c),
    Math.sin(a ** 0.5 + 1000),
    Math.cos(d),
    Math.sin(d),
  ];
  const eight = (value) =>
    String(Math.round(Math.abs(value) * 1e8))
      .padStart(8, '0')
      .slice(0, 8);
  return values.slice(0, bytes).map(eight).join('');
}

export function mvf(
  { layout, events },
  { version = '5', mode = 1, marks = 0, name = NAME, key = 4321 } = {},
) {
  const is097 = version === '5';
  const digits = [...keyDigits(key, is097 ? 5 : 6)];
  const places = [...'0123456789'].flatMap((digit) =>
    digits.flatMap((each, at) => (each === digit ? at : [])),
  );
  const records = statesOf(events).map(({ l, m, r, ms, x, y }) => {
    const fields = is097
      ? [
          [y, 9],
          [x, 9],
          [(ms % 1000) / 10, 7],
          [Math.floor(ms / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [ms, 22],
        ];
    const bits = [
      r,
      m,
      l,
      ...fields.flatMap(([value, width]) => filler(width).map((_, bit) => (value >> bit) & 1)),
    ];
    const record = filler(digits.length / 8);
    bits.forEach((bit, at) => (record[places[at] >> 3] |= bit << (places[at] % 8)));
    return record;
  });
  const header = [17, utf8('Minesweeper Clone'), filler(9), utf8(version), filler(is097 ? 46 : 43)];
  const game = [
    filler(8),
    mode,
    filler(is097 ? 13 : 3),
    marks,
    board(layout, 1),
    name.length,
    name,
  ];
  return file(header, game, u16(key), u24(records.length), records, filler(9, 7));
}

export function rawvf({ layout, events }) {
  const header = [
    'Player: Ada',
    `Width: ${layout[0].length}`,
    `Height: ${layout.length}`,
    'Board:',
  ];
  const rows = layout.map((row) => row.replaceAll('X', '*').replaceAll('.', '0'));
  const lines = events.map(([code, ms, x, y]) => `${ms / 1000} ${code} (${x} ${y})`);
  return new TextEncoder().encode([...header, ...rows, ...lines].join('\n'));
}

/** Each version of each format. */
export const WRITERS = {
  RAWVF: rawvf,
  'AVF 0.49': (game) => avf(game, { version: 49, level: 3 }),
  'AVF 0.52': avf,
  ...Object.fromEntries(
    [1, 2].map((version) => [`RMV ${version}`, (game) => rmv(game, { version })]),
  ),
  ...Object.fromEntries(
    [0, 1, 2, 3, 4].map((version) => [`EVF ${version}`, (game) => evf(game, { version })]),
  ),
  'MVF 0.96': oldMvf,
  'MVF 0.97': mvf,
  'MVF 2006': (game) => mvf(game, { version: '6' }),
  'MVF 2007': (game) => mvf(game, { version: '7' }),
};

/** Beginner as the older programs have it. One click opens all but squares 8 and 10. */
export const LAYOUT = ['XXXXXXXX', '.X.X....', ...filler(6, '........')];

/** Events from words such as `lc8`: a code and a square, 100 ms apart, in the square's middle. */
export function gameOf(script, size = 16) {
  const events = script.split(' ').map((step, at) => {
    const [, code, square] = /^([a-z]+|\d+@)(\d+)$/.exec(step);
    const middle = (index) => (index + 0.5) * size;
    return [parseInt(code) || code, 100 * at, middle(square % 8), middle(square >> 3)];
  });
  return { layout: LAYOUT, events };
}

/** It flags, moves, chords by two buttons and by the middle one, and wins at 1.3 s. */
export const WIN = 'lc63 lr63 rc9 rr9 mv16 lc16 rc16 lr16 rr16 rc11 rr11 mv19 mc19 mv19 mr19';
