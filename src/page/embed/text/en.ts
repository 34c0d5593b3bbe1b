/** The builder's own text, which no embed needs. */
export const en = {
  preset: 'What to embed',
  puzzle: 'Puzzle',
  diagram: 'Diagram',
  gameHow: 'A whole game, with hints and scores.',
  puzzleHow: 'Readers find the squares that logic proves safe.',
  diagramHow: 'A position to look at, with no controls.',
  preview: 'Preview',
  puzzlePosition: 'Position',
  positionHow:
    'One row on each line: digits for open squares, a dot for a covered one, X for a known mine.',
  total: 'Mines (optional)',
  goal: 'Squares to find',
  findAll: 'All safe ones',
  findOne: 'Any safe one',
  mendFirst: 'Correct the error first.',
  format: 'Kind of code',
  iframeHow: 'Works wherever you can paste a video.',
  scriptHow: 'For sites that allow scripts. You can style it with CSS.',
  ownFiles: 'Keep the files on my own site',
  onlyHere: 'This address works only on your computer. For a public site, keep the files there.',
  needsScripts: '{title} needs JavaScript.',
  needsFrames: '{title} cannot be shown here.',
};

export type EmbedText = typeof en;
