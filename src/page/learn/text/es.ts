// Spanish: a model-made translation that no native speaker has checked.
import type { LearnText } from './en.js';

export const es: LearnText = {
  learn: 'Aprender',
  learnTitle: 'Aprende Buscaminas',
  learnIntro:
    '¿Es tu primera vez? La primera lección dura dos minutos, y los fallos no cuestan nada.',
  lessons: 'Lecciones',
  finished: 'terminada',
  next: 'Siguiente',
  nextUp: 'Siguiente: {title}',
  playGame: 'Jugar una partida de verdad',
  minesToFind: 'Minas restantes: {count}',
  toDig: 'Destapar: {count}',
  toFlag: 'Banderas: {count}',
  ringedAt: 'Con círculo: {places}.',

  firstTitle: 'Tu primera partida',
  firstDig:
    'Bajo estas casillas hay cuatro minas. Ganas si destapas todas las demás. Empieza por A: es segura.',
  firstFlag:
    'Un número cuenta las minas de las ocho casillas que lo rodean. El 1 del círculo toca una sola casilla tapada, así que A es una mina. Pon una bandera en A.',
  firstSafe:
    'Este 1 toca tu bandera, así que ya tiene su mina. Cualquier otra casilla que toque es segura. Destapa A.',
  firstChord:
    'El nuevo 1 también toca tu bandera, así que las cinco casillas tapadas que lo rodean son seguras. Pulsa el propio 1 para destaparlas a la vez: es un «chord».',
  firstFinish:
    'Ahora termina tú. Pon bandera donde un número tenga las casillas tapadas justas para sus minas. Destapa donde un número tenga todas sus banderas.',
  firstWon: '¡Has ganado! Todas las casillas seguras están destapadas, y no hay más reglas.',
  oneOneTitle: '1-1 desde un borde',
  oneOneWhy:
    'El 1 del borde tiene su mina en A o en B. El siguiente 1 toca las dos, así que esa es también su mina. Su tercera casilla, C, tiene que ser segura. Destapa C.',
  oneOneAgain:
    'Cuando 1-1 empieza en un borde, la tercera casilla es segura. Encuentra dos casillas así.',
  oneTwoTitle: 'El patrón 1-2',
  oneTwoWhy:
    'El 2 necesita dos minas entre B, C y D. El 1 solo admite una en B y C, así que D es una mina. La otra está en B o en C y le basta al 1, así que A es segura. Pon bandera en D y destapa A.',
  oneTwoAgain:
    'Junto a una pared de casillas tapadas, la que sigue al 2 es una mina y la que sigue al 1 es segura. Vale en cualquier dirección.',
  oneTwoOneTitle: 'El patrón 1-2-1',
  oneTwoOneWhy:
    'Es 1-2 por ambos lados. Desde la izquierda, D es una mina; desde la derecha, B. Los tres números ya tienen sus minas, así que A, C y E son seguras. Pon las banderas y destapa el resto.',
  oneTwoOneAgain:
    'En 1-2-1 las minas están frente a los unos, y las otras tres casillas son seguras. Encuentra el patrón y resuélvelo.',
  oneTwoTwoOneTitle: 'El patrón 1-2-2-1',
  oneTwoTwoOneWhy:
    'De nuevo es 1-2 por ambos lados. Desde la izquierda, D es una mina; desde la derecha, C. Los dos unos ya tienen su mina, así que A, B, E y F son seguras. Pon las banderas y destapa el resto.',
  oneTwoTwoOneAgain:
    'En 1-2-2-1 las minas están frente a los doses, y las otras cuatro casillas son seguras. Encuentra el patrón y resuélvelo.',
  reduceTitle: 'Resta las minas conocidas',
  reduceWhy:
    'Cada número con círculo toca la bandera, así que necesita una mina menos. Así 2-3-2 se convierte en el 1-2-1 que ya conoces: B y D son minas, y A, C y E son seguras. Pon las banderas y destapa el resto.',
  reduceAgain:
    'Resta a cada número sus banderas y busca un patrón en lo que queda. ¿Cuál se esconde aquí?',
  countTitle: 'Cuenta las minas restantes',
  countWhy:
    'Un 1 con círculo necesita una mina en B o en D; el otro, en C o en D. Pero solo queda una mina, que debe servir a los dos: está en D. Destapa A, B y C.',
  countAgain:
    'Cerca del final, las minas restantes son una pista más. Es la misma esquina, pero quedan tres minas. ¿Qué casilla es segura?',
  guessTitle: 'Arriesga bien',
  guessWhy:
    'A veces nada es seguro. Un 1 con tres vecinas tapadas da a cada una un riesgo de 1 entre 3; con ocho, solo de 1 entre 8. Destapa una casilla con el menor riesgo.',
  guessAgain:
    'Las casillas que no tocan ningún número se reparten las minas que sobran. Si los números son altos, pueden ser las más seguras. Destapa una casilla con el menor riesgo.',

  rightSafe: 'Bien, tenía que ser segura. Sigue.',
  rightMine: 'Bien, tiene que ser una mina. Sigue.',
  solved: 'Resuelto, con todas las jugadas demostradas.',
  guessRight: 'Bien elegida. No había casilla más segura: su riesgo era del {chance}.',
  guessUnlucky:
    'Bien elegida, aunque tenía mina. No había casilla más segura: su riesgo era del {chance}. Hasta la mejor elección puede perder.',
  slipStart: 'No pasa nada. Por ahora, destapa la casilla con la letra A.',
  slipUnflag: 'Esa bandera es correcta, así que se queda.',
  slipMine:
    '¡Es una mina! En una partida de verdad, destaparla es perder. Aquí la jugada se deshace.',
  slipSafe: 'Esa casilla es segura, así que no necesita bandera.',
  slipFlag:
    'Puede ser una mina, pero nada lo demuestra: la probabilidad es del {chance}. Se quita la bandera.',
  slipLucky:
    '¡Qué suerte! Fue al azar, con un riesgo del {chance}. Se deshace: busca una jugada segura.',
  slipUnlucky:
    'Fue al azar y había mina: el riesgo era del {chance}. Se deshace: busca una jugada segura.',
  slipRisky: 'Esa casilla tiene un riesgo del {chance}. Hay otra más segura.',
  hintDig: 'La casilla enmarcada es segura. Destápala.',
  hintSafest: 'No hay casilla más segura que la enmarcada: su riesgo es del {chance}.',

  drills: 'Ejercicios',
  drillsIntro: 'Posiciones sin fin, cada una con una casilla segura por lógica.',
  easyDrill: 'Fácil',
  mediumDrill: 'Medio',
  hardDrill: 'Difícil',
  easyTask:
    'Destapa una casilla que tenga que ser segura. Basta un número cada vez: busca primero una mina.',
  mediumTask: 'Destapa una casilla que tenga que ser segura. Hacen falta dos números juntos.',
  hardTask:
    'Destapa una casilla que tenga que ser segura. Hacen falta varios números, o contar las minas restantes.',
  inARow: 'Seguidos: {count}',
  bestScore: 'Récord: {count}',
  rush: 'Contrarreloj',
  rushIntro: '¿Cuántos resuelves en tres minutos?',
  rushHow:
    'Destapa una casilla segura en cada ejercicio. Son cada vez más difíciles. No hay pistas, y con tres fallos se acaba.',
  rushScore: 'Resueltos: {count}',
  rushSlips: 'Fallos: {count} de {most}',
  rushRecord: '¡Tu mejor marca!',
  rushMissed: 'Los que fallaste',
  riddles: 'Enigmas',
  riddle: 'Enigma',
  riddlesIntro:
    'Tableros pequeños y densos, sin reloj. Cada jugada se piensa, y ninguna se adivina.',
  dailyRiddle: 'Enigma del día',
  pairRiddle: 'dos números a la vez',
  deepRiddle: 'cadenas y recuento',
  riddleCounts: 'Resueltos: {solved} · Perfectos: {perfect}',
  suggested: 'Siguiente',
  perfect: 'Perfecto',
  solvedPerfectly: '¡Perfecto: sin fallos ni pistas!',
  helpTaken: 'Fallos: {slips} · Pistas: {hints}',
  nextRiddle: 'Otro enigma',
  tryLevel: 'Prueba el nivel {level}',
  dealing: 'Creando un enigma…',

  mistakes: 'Tus errores',
  mistakesIntro: 'Posiciones de tus propias partidas, para acertar esta vez.',
  mistakesWaiting: 'Por resolver: {count}',
  mistakesSearching: 'Revisando tus partidas…',
  mistakesNone: 'Aún no hay errores que practicar',
  mistakesDone: 'Todo resuelto. ¡Bien hecho!',
  mistakesHow:
    'Si destapas una mina que se podía deducir, o juegas al azar habiendo una casilla segura, la posición llega aquí tras la partida. No cuentan el azar forzoso ni las partidas con ayuda.',
  mineFault: 'Destapaste una mina que se podía deducir.',
  chordFault: 'Por una bandera errónea, destapaste una mina al pulsar un número.',
  luckyFault: 'Jugaste al azar sin necesidad y tuviste suerte.',
  unluckyFault: 'Jugaste al azar sin necesidad y diste con una mina.',
  excerpt:
    'Es una parte del tablero. Una marca en el borde es una casilla segura cuyo número se omite.',
  later: 'Más tarde',
  comesBack: 'Esta posición volverá.',
  lessonOn: 'Lección: {title}',
  unreadableMistakes: 'Ahora no se pueden leer tus partidas, así que aquí pueden faltar errores.',
  unsavedMistakes: 'Tu progreso aquí no se puede guardar, así que solo dura esta visita.',

  analyser: 'Analizador',
  analyserIntro: 'Introduce una posición para ver cada riesgo y la mejor jugada.',
  brush: 'Elige un símbolo y pulsa casillas. O escribe en una casilla.',
  positionGrid: 'Posición',
  mineTotal: 'Total de minas',
  asText: 'O escríbela o pégala',
  asTextHow:
    'Una línea por fila, hasta {most} × {most}. Un punto es una casilla tapada; de 0 a 8, una destapada; X, una mina conocida. F es una bandera, que no se da por buena.',
  clear: 'Vaciar',
  certainlySafe: 'Seguras',
  certainlyMine: 'Minas ciertas',
  bestMove: 'Mejor jugada',
  itsRisk: 'Su riesgo',
  winChance: 'Probabilidad de ganar',
  winExact: '{chance} con el mejor juego',
  winUnknown: 'Sin valor exacto',
  notSafest: 'Hay otra casilla más segura, pero esta es mejor camino a la victoria.',
  allOpen: 'Todas las casillas seguras ya están destapadas.',
  totalRange: 'El total de minas debe ser un entero de 0 a {most}.',
  totalUnfit:
    'Los números encajan entre sí, pero no con un total de minas de {mines}. El total incluye las minas con bandera y las conocidas.',
  numberUnfit: 'Ningún reparto de minas encaja con este número: {places}.',
  numbersUnfit: 'Ningún reparto de minas encaja con estos números a la vez: {places}.',
  numberAt: '{value} en {place}',
  tooIntricate: 'Esta posición es demasiado compleja para contarla con exactitud.',
};
