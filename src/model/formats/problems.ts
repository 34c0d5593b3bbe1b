import { refusals } from '../refusal.js';

export const FORMAT_PROBLEMS = {
  fileType: 'A board file is a string or a Uint8Array, not {value}.',
  fileTooLarge: 'The file is larger than {most} MB.',
  fileEmpty: 'The file is empty.',
  fileUnknown:
    'No board found. Use a replay (AVF, RMV, EVF, MVF, RAWVF), MBF, .board, a board link, or rows with X for a mine and . for a safe square.',
  gridSymbol:
    'Line {line} holds {value}. A mine is X, * or M; a safe square is ., o, - or a digit.',
  textNumbered:
    'Row {row} seems to hold row or column numbers. Leave them out: a digit is an open square.',
  textRuled:
    'Line {line} may be a row or a ruled line. Remove it, or write its squares as . and X.',
  textSecond: 'Line {line} seems to begin a second board. Give one at a time.',
  queryMissing: 'The link has no “{name}=”, so it holds no board. It may be cut off.',
  querySize:
    'The link gives {value} as its board’s size. “b” is 1, 2 or 3, or the width and then the height.',
  queryDigit: 'The link’s mines hold {value}; a digit is 0 to 9 or a to v.',
  queryLength:
    'The link’s digits do not fit its {rows} × {columns} board: it has {found}, but needs {expected}.',
  queryPadding: 'The link has a mine past the last square of its {rows} × {columns} board.',
  boardEmoji:
    'This .board is written with “Render: emoji”, which we do not read. Copy it again as ASCII.',
  boardMissing: 'This .board has no “{name}” line. It may be cut off.',
  boardNoLayout: 'This .board has no [real] block, so it holds a position, but no layout of mines.',
  mineNoLayout: 'A .mine file holds a position, but no layout of mines.',
  statedSymbol: 'Line {line} holds {value}. The squares under {name} are: {symbols}',
  statedWidth:
    'Line {line} is ragged or cut off: its length is {found}, but the header’s column count is {expected}.',
  statedHeight: 'The row count is {expected} in the header, but {found} under {name}.',
  mbfCutOff: 'The MBF file is cut off at byte {found}; it should reach byte {expected}.',
  mbfCount: 'The MBF file has {found} bytes, but its mine count of {mines} calls for {expected}.',
  mbfOffBoard: 'The mine at row {row}, column {column} is off the {rows} × {columns} board.',
  mbfTwice: 'The mine at row {row}, column {column} is listed twice.',
  mbfTooLarge: 'MBF holds at most {most} rows and columns, not {rows} × {columns}.',
  rawvfMissing: 'The RAWVF file has no {name} line. It may be cut off.',
  rawvfCutOff: 'The RAWVF file is cut off: its board has {found} of {expected} rows.',
  rawvfHeight: 'Line {line} is one row too many: Height is {expected}.',
  rawvfWidth: 'Line {line} is ragged or cut off: its length is {found}, but Width is {expected}.',
  rawvfSymbol: 'Line {line} holds {value}; a RAWVF square is * or 0.',
  rawvfCount: 'The mine count is {expected} in the header, but {found} on the board.',
  rawvfEvent: 'The event on line {line} is cut off or damaged: {value}.',
  replayMissing: 'This file holds a board, but no game.',
  replayCutOff: 'The {format} file is cut off.',
  replayDamaged: 'The {format} file gives its squares no size.',
  replayVersion: 'This version of {format} cannot be read: {version}.',
  replayEvent: 'The {format} file has an unknown event code, {code}.',
  replayCheat: 'This {format} game was played in a cheat mode, which we do not play.',
  replayRecursive: 'This {format} game has recursive chords (mode {mode}), which we do not play.',
  replayMode: 'This {format} game has an unknown mode, {mode}.',
  replayNotWon: 'The {format} file says that the game was won, but its events do not win it.',
  replayNotLost: 'The {format} file says that the game was lost, but its events do not lose it.',
  replayEnded: 'The {format} file says that the game was given up, but its events end it.',
};

export const refuse = refusals(FORMAT_PROBLEMS);
