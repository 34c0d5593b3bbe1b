// The themes serve both games, so each bundle sets some custom properties that it never reads.

const SETTING = /(?<=[{;])(--[\w-]+):[^;{}"']*(;|(?=}))/g;

/** Drops the setting of a private custom property if no style sheet or script mentions it else. */
export function dropUnreadProperties(pieces) {
  const isSheet = ({ path }) => path.endsWith('.css');
  const rest = pieces.map((piece) =>
    isSheet(piece) ? piece.text.replace(/--[\w-]+:/g, '') : piece.text,
  );
  const read = new Set(rest.join('').match(/--[\w-]+/g));
  const ifRead = (setting, name) => (read.has(name) || name.startsWith('--mines-') ? setting : '');
  return pieces.map((piece) =>
    isSheet(piece) ? { ...piece, text: piece.text.replace(SETTING, ifRead) } : piece,
  );
}
