/** The English text of Learn. It is apart from the games' catalogue, so no embed carries it. */
export const en = {
  learn: 'Learn',
  learnTitle: 'Learn Minesweeper',
  learnIntro: 'New to the game? The first lesson takes two minutes, and slips cost nothing.',
  lessons: 'Lessons',
  finished: 'finished',
  next: 'Next',
  nextUp: 'Next: {title}',
  playGame: 'Play a real game',
  minesToFind: 'Mines left: {count}',
  toDig: 'To dig: {count}',
  toFlag: 'To flag: {count}',
  ringedAt: 'Ringed: {places}.',

  firstTitle: 'Your first game',
  firstDig:
    'Four mines hide under these squares. You win by digging all the other squares. Start with A: it is safe.',
  firstFlag:
    'A number counts the mines in the eight squares around it. The ringed 1 touches just one covered square, so A is a mine. Put a flag on A.',
  firstSafe:
    'This 1 touches your flag, so its one mine is found. Any other square that it touches is safe. Dig A.',
  firstChord:
    'The new 1 touches your flag too, so all five covered squares around it are safe. Press the 1 itself to open them at once. That is a chord.',
  firstFinish:
    'Now finish by yourself. Flag where a number has just enough covered squares for its mines. Dig where a number has all its flags.',
  firstWon: 'You won! Every safe square is open, and those are all the rules.',
  oneOneTitle: '1-1 from an edge',
  oneOneWhy:
    'The 1 at the edge has its mine on A or B. The next 1 touches both, so that is its mine too. Its third square, C, must be safe. Dig C.',
  oneOneAgain: 'Where 1-1 starts at an edge, the third square is safe. Find two such squares.',
  oneTwoTitle: 'The 1-2 pattern',
  oneTwoWhy:
    'The 2 needs two mines among B, C and D. The 1 allows only one on B and C, so D is a mine. The other is on B or C, which is all that the 1 needs, so A is safe. Flag D and dig A.',
  oneTwoAgain:
    'Along a wall of covered squares, the square past the 2 is a mine and the square past the 1 is safe. It works in any direction.',
  oneTwoOneTitle: 'The 1-2-1 pattern',
  oneTwoOneWhy:
    'This is 1-2 from both sides. From the left, it makes D a mine; from the right, B. Now all three numbers have their mines, so A, C and E are safe. Flag and dig them all.',
  oneTwoOneAgain:
    'In 1-2-1 the mines face the 1s, and the other three squares are safe. Find the pattern and solve it.',
  oneTwoTwoOneTitle: 'The 1-2-2-1 pattern',
  oneTwoTwoOneWhy:
    'This is 1-2 from both sides again. From the left, it makes D a mine; from the right, C. Now both 1s have their mine, so A, B, E and F are safe. Flag and dig them all.',
  oneTwoTwoOneAgain:
    'In 1-2-2-1 the mines face the 2s, and the other four squares are safe. Find the pattern and solve it.',
  reduceTitle: 'Subtract known mines',
  reduceWhy:
    'Each ringed number touches the flag, so it needs one mine fewer. That turns 2-3-2 into 1-2-1, which you know: B and D are mines, and A, C and E are safe. Flag and dig them all.',
  reduceAgain:
    'Take the flags off each number, and look for a pattern in what is left. Which one hides here?',
  countTitle: 'Count the mines left',
  countWhy:
    'One ringed 1 needs a mine on B or D, the other on C or D. But only one mine is left, so it must serve both: it is on D. Dig A, B and C.',
  countAgain:
    'Near the end, the count of mines left is one more clue. This is the same corner, but with three mines left. Which square is safe?',
  guessTitle: 'Guess well',
  guessWhy:
    'Sometimes nothing is certain. A 1 with three covered neighbours gives each a risk of 1 in 3; with eight, only 1 in 8. Dig a square with the lowest risk.',
  guessAgain:
    'Squares that no number touches share the mines that are left over. Where the numbers are high, those squares may be the safest. Dig a square with the lowest risk.',

  rightSafe: 'Right, that was certain to be safe. Go on.',
  rightMine: 'Right, that is certain to be a mine. Go on.',
  solved: 'Solved, with every move proven.',
  guessRight: 'Well chosen. No square was safer: its risk was {chance}.',
  guessUnlucky:
    'Well chosen, though it held a mine. No square was safer: its risk was {chance}. Even the best guess can lose.',
  slipStart: 'No harm done. For now, dig the square with the letter A.',
  slipUnflag: 'That flag is right, so it stays.',
  slipMine: 'That is a mine! In a real game, digging it loses. Here it is taken back.',
  slipSafe: 'That square is safe, so it needs no flag.',
  slipFlag:
    'That may be a mine, but nothing proves it: the chance is {chance}. The flag is taken back.',
  slipLucky:
    'Lucky! That was a guess, with a risk of {chance}. It is taken back: look for a certain move.',
  slipUnlucky:
    'That guess hit a mine: its risk was {chance}. It is taken back: look for a certain move.',
  slipRisky: 'That square has a risk of {chance}. There is a safer one.',
  hintDig: 'The marked square is safe. Dig it.',
  hintSafest: 'No square is safer than the marked one: its risk is {chance}.',

  drills: 'Drills',
  drillsIntro: 'Endless positions, each with a square that logic proves safe.',
  easyDrill: 'Easy',
  mediumDrill: 'Medium',
  hardDrill: 'Hard',
  easyTask:
    'Dig a square that is certain to be safe. One number at a time is enough: find a mine first.',
  mediumTask: 'Dig a square that is certain to be safe. It takes two numbers together.',
  hardTask:
    'Dig a square that is certain to be safe. It takes several numbers, or the count of mines left.',
  inARow: 'In a row: {count}',
  bestScore: 'Best: {count}',
  rush: 'Rush',
  rushIntro: 'How many can you solve in three minutes?',
  rushHow:
    'Dig one safe square in each drill. They get harder as you go. There are no hints, and three slips end the run.',
  rushScore: 'Solved: {count}',
  rushSlips: 'Slips: {count} of {most}',
  rushRecord: 'That is your best yet!',
  rushMissed: 'The ones that you missed',
  riddles: 'Riddles',
  riddle: 'Riddle',
  riddlesIntro: 'Small, dense boards with no clock. Every move takes thought, and none is a guess.',
  dailyRiddle: 'Daily riddle',
  pairRiddle: 'two numbers at a time',
  deepRiddle: 'chains and counting',
  riddleCounts: 'Solved: {solved} · Perfect: {perfect}',
  suggested: 'Up next',
  perfect: 'Perfect',
  solvedPerfectly: 'Perfect: no slip and no hint!',
  helpTaken: 'Slips: {slips} · Hints: {hints}',
  nextRiddle: 'Next riddle',
  tryLevel: 'Try level {level}',
  dealing: 'Making a riddle…',

  mistakes: 'Your mistakes',
  mistakesIntro: 'Positions from your own games, to get right this time.',
  mistakesWaiting: 'To solve: {count}',
  mistakesSearching: 'Looking through your games…',
  mistakesNone: 'No mistakes to practise yet',
  mistakesDone: 'All solved. Well done!',
  mistakesHow:
    'When you open a mine that logic could have found, or guess while a square is safe, the position comes here after the game. Forced guesses and assisted games do not count.',
  mineFault: 'You opened a mine that logic could have found.',
  chordFault: 'A wrong flag made your chord open a mine.',
  luckyFault: 'You guessed and were lucky, but there was no need.',
  unluckyFault: 'You guessed and hit a mine, but there was no need.',
  excerpt:
    'This is a part of the board. A tick at its edge is a safe square whose number is left out.',
  later: 'Later',
  comesBack: 'This one will come back.',
  lessonOn: 'Lesson: {title}',
  unreadableMistakes: 'Your games cannot be read just now, so mistakes may be missing here.',
  unsavedMistakes: 'Your progress here cannot be stored, so it lasts only for this visit.',

  analyser: 'Analyser',
  analyserIntro: 'Enter any position to see each square’s risk and the best move.',
  brush: 'Pick a symbol, then press squares. Or type on a square.',
  positionGrid: 'Position',
  mineTotal: 'Mines in all',
  asText: 'Or type or paste it',
  asTextHow:
    'A line for each row, up to {most} × {most}. A dot is a covered square, 0 to 8 an open one, and X a known mine. F is a flag, which is not trusted.',
  clear: 'Clear',
  certainlySafe: 'Certainly safe',
  certainlyMine: 'Certainly a mine',
  bestMove: 'Best move',
  itsRisk: 'Its risk',
  winChance: 'Chance of winning',
  winExact: '{chance} with best play',
  winUnknown: 'Not known exactly',
  notSafest: 'Another square is safer, but this one is the better way to a win.',
  allOpen: 'Every safe square is already open.',
  totalRange: 'The mine total must be a whole number from 0 to {most}.',
  totalUnfit:
    'The numbers fit each other, but not a mine total of {mines}. The total includes flagged and known mines.',
  numberUnfit: 'No layout of mines fits this number: {places}.',
  numbersUnfit: 'No layout of mines fits these numbers together: {places}.',
  numberAt: '{value} at {place}',
  tooIntricate: 'This position is too intricate to count exactly.',
};

export type LearnKey = keyof typeof en;
export type LearnText = Record<LearnKey, string>;
