// German: a model-made translation that no native speaker has checked.
import type { LearnText } from './en.js';

export const de: LearnText = {
  learn: 'Lernen',
  learnTitle: 'Minesweeper lernen',
  learnIntro: 'Neu im Spiel? Die erste Lektion dauert zwei Minuten, und Fehler kosten nichts.',
  lessons: 'Lektionen',
  finished: 'abgeschlossen',
  next: 'Weiter',
  nextUp: 'Weiter: {title}',
  playGame: 'Ein echtes Spiel spielen',
  minesToFind: 'Minen übrig: {count}',
  toDig: 'Aufdecken: {count}',
  toFlag: 'Flaggen: {count}',
  ringedAt: 'Eingekreist: {places}.',

  firstTitle: 'Dein erstes Spiel',
  firstDig:
    'Unter diesen Feldern liegen vier Minen. Du gewinnst, wenn du alle anderen Felder aufdeckst. Beginne mit A: Es ist sicher.',
  firstFlag:
    'Eine Zahl zählt die Minen auf den acht Feldern um sie herum. Die eingekreiste 1 berührt nur ein verdecktes Feld, also ist A eine Mine. Setze eine Flagge auf A.',
  firstSafe:
    'Diese 1 berührt deine Flagge, ihre Mine ist also gefunden. Jedes andere Feld, das sie berührt, ist sicher. Decke A auf.',
  firstChord:
    'Auch die neue 1 berührt deine Flagge, also sind alle fünf verdeckten Felder um sie sicher. Drücke auf die 1 selbst, um alle auf einmal aufzudecken: ein „Chord“.',
  firstFinish:
    'Nun allein weiter. Setze Flaggen, wo eine Zahl gerade genug verdeckte Felder für ihre Minen hat. Decke auf, wo eine Zahl alle ihre Flaggen hat.',
  firstWon: 'Gewonnen! Alle sicheren Felder sind offen, und mehr Regeln gibt es nicht.',
  oneOneTitle: '1-1 am Rand',
  oneOneWhy:
    'Die 1 am Rand hat ihre Mine auf A oder B. Die nächste 1 berührt beide, also ist das auch ihre Mine. Ihr drittes Feld, C, muss sicher sein. Decke C auf.',
  oneOneAgain: 'Beginnt 1-1 am Rand, ist das dritte Feld sicher. Finde zwei solche Felder.',
  oneTwoTitle: 'Das Muster 1-2',
  oneTwoWhy:
    'Die 2 braucht zwei Minen auf B, C und D. Die 1 erlaubt auf B und C nur eine, also ist D eine Mine. Die andere liegt auf B oder C und genügt der 1, also ist A sicher. Setze eine Flagge auf D und decke A auf.',
  oneTwoAgain:
    'An einer Wand verdeckter Felder ist das Feld hinter der 2 eine Mine und das Feld hinter der 1 sicher. Das gilt in jeder Richtung.',
  oneTwoOneTitle: 'Das Muster 1-2-1',
  oneTwoOneWhy:
    'Das ist 1-2 von beiden Seiten. Von links macht es D zur Mine, von rechts B. Nun haben alle drei Zahlen ihre Minen, also sind A, C und E sicher. Setze die Flaggen und decke den Rest auf.',
  oneTwoOneAgain:
    'Bei 1-2-1 liegen die Minen vor den Einsen, und die anderen drei Felder sind sicher. Finde das Muster und löse es.',
  oneTwoTwoOneTitle: 'Das Muster 1-2-2-1',
  oneTwoTwoOneWhy:
    'Das ist wieder 1-2 von beiden Seiten. Von links macht es D zur Mine, von rechts C. Nun haben beide Einsen ihre Mine, also sind A, B, E und F sicher. Setze die Flaggen und decke den Rest auf.',
  oneTwoTwoOneAgain:
    'Bei 1-2-2-1 liegen die Minen vor den Zweien, und die anderen vier Felder sind sicher. Finde das Muster und löse es.',
  reduceTitle: 'Bekannte Minen abziehen',
  reduceWhy:
    'Jede eingekreiste Zahl berührt die Flagge und braucht also eine Mine weniger. So wird aus 2-3-2 das bekannte 1-2-1: B und D sind Minen, A, C und E sind sicher. Setze die Flaggen und decke den Rest auf.',
  reduceAgain:
    'Ziehe von jeder Zahl ihre Flaggen ab und suche im Rest ein Muster. Welches versteckt sich hier?',
  countTitle: 'Übrige Minen zählen',
  countWhy:
    'Eine eingekreiste 1 braucht eine Mine auf B oder D, die andere auf C oder D. Es ist aber nur eine Mine übrig, die für beide reichen muss: Sie liegt auf D. Decke A, B und C auf.',
  countAgain:
    'Gegen Ende ist die Zahl der übrigen Minen ein weiterer Hinweis. Dies ist dieselbe Ecke, aber mit drei übrigen Minen. Welches Feld ist sicher?',
  guessTitle: 'Gut raten',
  guessWhy:
    'Manchmal ist nichts gewiss. Bei einer 1 mit drei verdeckten Nachbarn hat jeder ein Risiko von 1 aus 3, bei acht nur 1 aus 8. Decke ein Feld mit dem kleinsten Risiko auf.',
  guessAgain:
    'Felder, die keine Zahl berührt, teilen sich die restlichen Minen. Sind die Zahlen hoch, können diese Felder am sichersten sein. Decke ein Feld mit dem kleinsten Risiko auf.',

  rightSafe: 'Richtig, das musste sicher sein. Weiter so.',
  rightMine: 'Richtig, das muss eine Mine sein. Weiter so.',
  solved: 'Gelöst, und jeder Zug ist bewiesen.',
  guessRight: 'Gut gewählt. Kein Feld war sicherer: Das Risiko lag bei {chance}.',
  guessUnlucky:
    'Gut gewählt, auch wenn dort eine Mine lag. Kein Feld war sicherer: Das Risiko lag bei {chance}. Auch die beste Wahl kann verlieren.',
  slipStart: 'Nichts passiert. Decke erst einmal das Feld mit dem Buchstaben A auf.',
  slipUnflag: 'Diese Flagge stimmt, also bleibt sie.',
  slipMine:
    'Das ist eine Mine! Im echten Spiel hättest du verloren. Hier wird der Zug zurückgenommen.',
  slipSafe: 'Dieses Feld ist sicher und braucht keine Flagge.',
  slipFlag:
    'Das kann eine Mine sein, doch nichts beweist es: Die Wahrscheinlichkeit ist {chance}. Die Flagge wird zurückgenommen.',
  slipLucky:
    'Glück gehabt! Das war geraten, mit {chance} Risiko. Der Zug wird zurückgenommen: Suche einen sicheren.',
  slipUnlucky:
    'Geraten und eine Mine getroffen: Das Risiko lag bei {chance}. Der Zug wird zurückgenommen: Suche einen sicheren.',
  slipRisky: 'Dieses Feld hat {chance} Risiko. Es gibt ein sichereres.',
  hintDig: 'Das umrahmte Feld ist sicher. Decke es auf.',
  hintSafest: 'Kein Feld ist sicherer als das umrahmte: Sein Risiko ist {chance}.',

  drills: 'Übungen',
  drillsIntro: 'Endlos viele Stellungen, jede mit einem beweisbar sicheren Feld.',
  easyDrill: 'Leicht',
  mediumDrill: 'Mittel',
  hardDrill: 'Schwer',
  easyTask:
    'Decke ein Feld auf, das sicher sein muss. Eine Zahl nach der anderen genügt: Finde zuerst eine Mine.',
  mediumTask: 'Decke ein Feld auf, das sicher sein muss. Dazu braucht es zwei Zahlen zusammen.',
  hardTask:
    'Decke ein Feld auf, das sicher sein muss. Dazu braucht es mehrere Zahlen oder die Zahl der übrigen Minen.',
  inARow: 'In Folge: {count}',
  bestScore: 'Bestwert: {count}',
  rush: 'Sprint',
  rushIntro: 'Wie viele schaffst du in drei Minuten?',
  rushHow:
    'Decke in jeder Übung ein sicheres Feld auf. Sie werden immer schwerer. Tipps gibt es nicht, und nach drei Fehlern ist Schluss.',
  rushScore: 'Gelöst: {count}',
  rushSlips: 'Fehler: {count} von {most}',
  rushRecord: 'Dein bisher bestes Ergebnis!',
  rushMissed: 'Die verpassten Übungen',
  riddles: 'Rätsel',
  riddle: 'Rätsel',
  riddlesIntro:
    'Kleine, dichte Spielfelder ohne Uhr. Jeder Zug will überlegt sein, und keiner ist geraten.',
  dailyRiddle: 'Tagesrätsel',
  pairRiddle: 'je zwei Zahlen',
  deepRiddle: 'Ketten und Abzählen',
  riddleCounts: 'Gelöst: {solved} · Perfekt: {perfect}',
  suggested: 'Als Nächstes',
  perfect: 'Perfekt',
  solvedPerfectly: 'Perfekt: kein Fehler, kein Tipp!',
  helpTaken: 'Fehler: {slips} · Tipps: {hints}',
  nextRiddle: 'Nächstes Rätsel',
  tryLevel: 'Stufe {level} versuchen',
  dealing: 'Ein Rätsel entsteht…',

  mistakes: 'Deine Fehler',
  mistakesIntro: 'Stellungen aus deinen eigenen Spielen, diesmal richtig gelöst.',
  mistakesWaiting: 'Zu lösen: {count}',
  mistakesSearching: 'Deine Spiele werden durchgesehen …',
  mistakesNone: 'Noch keine Fehler zum Üben',
  mistakesDone: 'Alles gelöst. Gut gemacht!',
  mistakesHow:
    'Wenn du eine beweisbare Mine aufdeckst oder rätst, obwohl ein Feld sicher ist, kommt die Stellung nach dem Spiel hierher. Erzwungenes Raten und Spiele mit Hilfe zählen nicht.',
  mineFault: 'Du hast eine Mine aufgedeckt, die beweisbar war.',
  chordFault: 'Wegen einer falschen Flagge hat dein Klick auf eine Zahl eine Mine aufgedeckt.',
  luckyFault: 'Du hast unnötig geraten und Glück gehabt.',
  unluckyFault: 'Du hast unnötig geraten und eine Mine getroffen.',
  excerpt:
    'Das ist ein Ausschnitt des Spielfelds. Ein Haken am Rand ist ein sicheres Feld, dessen Zahl weggelassen ist.',
  later: 'Später',
  comesBack: 'Diese Stellung kommt wieder.',
  lessonOn: 'Lektion: {title}',
  unreadableMistakes: 'Deine Spiele sind gerade nicht lesbar, daher können hier Fehler fehlen.',
  unsavedMistakes:
    'Dein Fortschritt hier lässt sich nicht speichern und gilt nur für diesen Besuch.',

  analyser: 'Analyse',
  analyserIntro: 'Gib eine Stellung ein und sieh jedes Risiko und den besten Zug.',
  brush: 'Wähle ein Symbol und drücke auf Felder. Oder nimm die Tastatur.',
  positionGrid: 'Stellung',
  mineTotal: 'Minen insgesamt',
  asText: 'Oder eintippen oder einfügen',
  asTextHow:
    'Zeile für Zeile, bis zu {most} × {most}. Ein Punkt ist ein verdecktes Feld, 0 bis 8 ein offenes und X eine bekannte Mine. F ist eine Flagge, der nicht vertraut wird.',
  clear: 'Leeren',
  certainlySafe: 'Gewiss sicher',
  certainlyMine: 'Gewiss eine Mine',
  bestMove: 'Bester Zug',
  itsRisk: 'Sein Risiko',
  winChance: 'Gewinnchance',
  winExact: '{chance} bei bestem Spiel',
  winUnknown: 'Nicht genau bekannt',
  notSafest: 'Ein anderes Feld ist sicherer, aber dieses ist der bessere Weg zum Sieg.',
  allOpen: 'Alle sicheren Felder sind schon offen.',
  totalRange: 'Die Minenzahl muss eine ganze Zahl von 0 bis {most} sein.',
  totalUnfit:
    'Die Zahlen passen zueinander, aber nicht zur Minenzahl {mines}. Minen unter Flaggen und bekannte Minen zählen mit.',
  numberUnfit: 'Keine Verteilung der Minen passt zu dieser Zahl: {places}.',
  numbersUnfit: 'Keine Verteilung der Minen passt zu diesen Zahlen zugleich: {places}.',
  numberAt: '{value} in {place}',
  tooIntricate: 'Diese Stellung ist zu verwickelt, um sie genau auszuzählen.',
};
