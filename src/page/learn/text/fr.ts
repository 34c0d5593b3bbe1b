// French: a model-made translation that no native speaker has checked.
import type { LearnText } from './en.js';

export const fr: LearnText = {
  learn: 'Leçons',
  learnTitle: 'Apprendre le Démineur',
  learnIntro:
    'Vous débutez\u00a0? La première leçon dure deux minutes, et les erreurs ne coûtent rien.',
  lessons: 'Leçons',
  finished: 'terminée',
  next: 'Suivant',
  nextUp: 'Ensuite\u00a0: {title}',
  playGame: 'Jouer une vraie partie',
  minesToFind: 'Mines restantes\u00a0: {count}',
  toDig: 'À découvrir\u00a0: {count}',
  toFlag: 'Drapeaux\u00a0: {count}',
  ringedAt: 'Entouré\u00a0: {places}.',

  firstTitle: 'Votre première partie',
  firstDig:
    'Quatre mines se cachent sous ces cases. Vous gagnez en découvrant toutes les autres. Commencez par A\u00a0: elle est sûre.',
  firstFlag:
    'Un chiffre compte les mines des huit cases qui l’entourent. Le 1 entouré ne touche qu’une case cachée, donc A est une mine. Posez un drapeau sur A.',
  firstSafe:
    'Ce 1 touche votre drapeau\u00a0: sa mine est donc trouvée. Toute autre case qu’il touche est sûre. Découvrez A.',
  firstChord:
    'Le nouveau 1 touche aussi votre drapeau, donc ses cinq voisines cachées sont sûres. Appuyez sur le 1 lui-même pour les découvrir d’un coup\u00a0: c’est un «\u00a0chord\u00a0».',
  firstFinish:
    'À vous de finir. Posez un drapeau là où un chiffre a juste assez de cases cachées pour ses mines. Découvrez là où un chiffre a tous ses drapeaux.',
  firstWon: 'Gagné\u00a0! Toutes les cases sûres sont découvertes, et il n’y a pas d’autre règle.',
  oneOneTitle: '1-1 depuis un bord',
  oneOneWhy:
    'Le 1 du bord a sa mine en A ou en B. Le 1 suivant touche les deux\u00a0: c’est donc aussi sa mine. Sa troisième case, C, est forcément sûre. Découvrez C.',
  oneOneAgain: 'Quand 1-1 part d’un bord, la troisième case est sûre. Trouvez deux de ces cases.',
  oneTwoTitle: 'Le motif 1-2',
  oneTwoWhy:
    'Le 2 veut deux mines parmi B, C et D. Le 1 n’en permet qu’une sur B et C, donc D est une mine. L’autre est en B ou en C et suffit au 1, donc A est sûre. Posez un drapeau sur D et découvrez A.',
  oneTwoAgain:
    'Le long d’un mur de cases cachées, la case après le 2 est une mine et la case après le 1 est sûre. Cela vaut dans tous les sens.',
  oneTwoOneTitle: 'Le motif 1-2-1',
  oneTwoOneWhy:
    'C’est 1-2 des deux côtés. Depuis la gauche, D est une mine\u00a0; depuis la droite, B. Les trois chiffres ont alors leurs mines, donc A, C et E sont sûres. Posez les drapeaux et découvrez le reste.',
  oneTwoOneAgain:
    'Dans 1-2-1, les mines font face aux 1, et les trois autres cases sont sûres. Trouvez le motif et résolvez-le.',
  oneTwoTwoOneTitle: 'Le motif 1-2-2-1',
  oneTwoTwoOneWhy:
    'C’est encore 1-2 des deux côtés. Depuis la gauche, D est une mine\u00a0; depuis la droite, C. Les deux 1 ont alors leur mine, donc A, B, E et F sont sûres. Posez les drapeaux et découvrez le reste.',
  oneTwoTwoOneAgain:
    'Dans 1-2-2-1, les mines font face aux 2, et les quatre autres cases sont sûres. Trouvez le motif et résolvez-le.',
  reduceTitle: 'Soustraire les mines connues',
  reduceWhy:
    'Chaque chiffre entouré touche le drapeau\u00a0: il lui faut une mine de moins. 2-3-2 devient le 1-2-1 que vous connaissez\u00a0: B et D sont des mines, A, C et E sont sûres. Posez les drapeaux et découvrez le reste.',
  reduceAgain:
    'Retirez ses drapeaux à chaque chiffre, et cherchez un motif dans ce qui reste. Lequel se cache ici\u00a0?',
  countTitle: 'Compter les mines restantes',
  countWhy:
    'Un 1 entouré veut une mine en B ou en D, l’autre en C ou en D. Mais il ne reste qu’une mine, qui doit servir aux deux\u00a0: elle est en D. Découvrez A, B et C.',
  countAgain:
    'Vers la fin, le nombre de mines restantes est un indice de plus. C’est le même coin, mais il reste trois mines. Quelle case est sûre\u00a0?',
  guessTitle: 'Bien parier',
  guessWhy:
    'Parfois, rien n’est certain. Un 1 qui a trois voisines cachées donne à chacune un risque de 1 sur 3\u00a0; avec huit, de 1 sur 8 seulement. Découvrez une case au risque le plus faible.',
  guessAgain:
    'Les cases qu’aucun chiffre ne touche se partagent les autres mines. Quand les chiffres sont élevés, elles peuvent être les plus sûres. Découvrez une case au risque le plus faible.',

  rightSafe: 'Oui, elle était forcément sûre. Continuez.',
  rightMine: 'Oui, c’est forcément une mine. Continuez.',
  solved: 'Résolu, et chaque coup est prouvé.',
  guessRight: 'Bien choisi. Aucune case n’était plus sûre\u00a0: son risque était de {chance}.',
  guessUnlucky:
    'Bien choisi, malgré la mine. Aucune case n’était plus sûre\u00a0: son risque était de {chance}. Même le meilleur pari peut perdre.',
  slipStart: 'Ce n’est rien. Pour l’instant, découvrez la case qui porte la lettre A.',
  slipUnflag: 'Ce drapeau est juste, donc il reste.',
  slipMine:
    'C’est une mine\u00a0! Dans une vraie partie, la découvrir fait perdre. Ici, le coup est annulé.',
  slipSafe: 'Cette case est sûre\u00a0: elle n’a pas besoin de drapeau.',
  slipFlag:
    'C’est peut-être une mine, mais rien ne le prouve\u00a0: la probabilité est de {chance}. Le drapeau est retiré.',
  slipLucky:
    'Coup de chance\u00a0! C’était un pari, avec un risque de {chance}. Il est annulé\u00a0: cherchez un coup certain.',
  slipUnlucky:
    'Ce pari a touché une mine\u00a0: le risque était de {chance}. Il est annulé\u00a0: cherchez un coup certain.',
  slipRisky: 'Cette case a un risque de {chance}. Il en existe une plus sûre.',
  hintDig: 'La case encadrée est sûre. Découvrez-la.',
  hintSafest: 'Aucune case n’est plus sûre que la case encadrée\u00a0: son risque est de {chance}.',

  drills: 'Exercices',
  drillsIntro: 'Des positions sans fin, chacune avec une case sûre par la logique.',
  easyDrill: 'Facile',
  mediumDrill: 'Moyen',
  hardDrill: 'Difficile',
  easyTask:
    'Découvrez une case forcément sûre. Un chiffre à la fois suffit\u00a0: trouvez d’abord une mine.',
  mediumTask: 'Découvrez une case forcément sûre. Il faut deux chiffres ensemble.',
  hardTask:
    'Découvrez une case forcément sûre. Il faut plusieurs chiffres, ou le nombre de mines restantes.',
  inARow: 'D’affilée\u00a0: {count}',
  bestScore: 'Record : {count}',
  rush: 'Sprint',
  rushIntro: 'Combien en trois minutes ?',
  rushHow:
    'Découvrez une case sûre par exercice. Ils se corsent peu à peu. Pas d’indices, et trois erreurs mettent fin à la partie.',
  rushScore: 'Résolus : {count}',
  rushSlips: 'Erreurs : {count} sur {most}',
  rushRecord: 'Votre meilleur score !',
  rushMissed: 'Ceux que vous avez manqués',
  riddles: 'Énigmes',
  riddle: 'Énigme',
  riddlesIntro:
    'De petites grilles denses, sans chrono. Chaque coup se réfléchit, aucun ne se devine.',
  dailyRiddle: 'Énigme du jour',
  pairRiddle: 'deux chiffres à la fois',
  deepRiddle: 'chaînes et décompte',
  riddleCounts: 'Résolues : {solved} · Parfaites : {perfect}',
  suggested: 'À suivre',
  perfect: 'Parfait',
  solvedPerfectly: 'Parfait : ni erreur ni indice !',
  helpTaken: 'Erreurs : {slips} · Indices : {hints}',
  nextRiddle: 'Énigme suivante',
  tryLevel: 'Essayer le niveau {level}',
  dealing: 'Création d’une énigme…',

  mistakes: 'Vos erreurs',
  mistakesIntro: 'Des positions de vos propres parties, à réussir cette fois.',
  mistakesWaiting: 'À résoudre\u00a0: {count}',
  mistakesSearching: 'Examen de vos parties…',
  mistakesNone: 'Pas encore d’erreur à travailler',
  mistakesDone: 'Tout est résolu. Bravo\u00a0!',
  mistakesHow:
    'Si vous découvrez une mine que la logique révélait, ou pariez alors qu’une case est sûre, la position arrive ici après la partie. Les paris forcés et les parties avec aide ne comptent pas.',
  mineFault: 'Vous avez découvert une mine que la logique révélait.',
  chordFault: 'À cause d’un drapeau erroné, votre clic sur un chiffre a découvert une mine.',
  luckyFault: 'Vous avez parié sans nécessité, et eu de la chance.',
  unluckyFault: 'Vous avez parié sans nécessité, et touché une mine.',
  excerpt:
    'C’est un extrait de la grille. Une coche au bord est une case sûre dont le chiffre est omis.',
  later: 'Plus tard',
  comesBack: 'Cette position reviendra.',
  lessonOn: 'Leçon\u00a0: {title}',
  unreadableMistakes:
    'Vos parties sont illisibles pour l’instant\u00a0: il peut manquer des erreurs ici.',
  unsavedMistakes:
    'Vos progrès ici ne peuvent pas être enregistrés\u00a0: ils ne valent que pour cette visite.',

  analyser: 'Analyseur',
  analyserIntro: 'Saisissez une position pour voir chaque risque et le meilleur coup.',
  brush: 'Choisissez un symbole, puis des cases. Ou tapez sur une case.',
  positionGrid: 'Position',
  mineTotal: 'Total de mines',
  asText: 'Ou tapez-la, ou collez-la',
  asTextHow:
    'Ligne par ligne, jusqu’à {most} × {most}. Un point est une case cachée, 0 à 8 une case découverte, X une mine connue. F est un drapeau, qui n’est pas tenu pour juste.',
  clear: 'Vider',
  certainlySafe: 'Cases sûres',
  certainlyMine: 'Mines certaines',
  bestMove: 'Meilleur coup',
  itsRisk: 'Son risque',
  winChance: 'Chance de gagner',
  winExact: '{chance} en jouant au mieux',
  winUnknown: 'Pas de valeur exacte',
  notSafest: 'Une autre case est plus sûre, mais celle-ci mène mieux à la victoire.',
  allOpen: 'Toutes les cases sûres sont déjà découvertes.',
  totalRange: 'Le total de mines doit être un entier de 0 à {most}.',
  totalUnfit:
    'Les chiffres s’accordent entre eux, mais pas avec un total de mines de {mines}. Le total inclut les mines sous un drapeau et les mines connues.',
  numberUnfit: 'Aucune disposition des mines ne convient à ce chiffre\u00a0: {places}.',
  numbersUnfit:
    'Aucune disposition des mines ne convient à ces chiffres à la fois\u00a0: {places}.',
  numberAt: '{value} en {place}',
  tooIntricate: 'Cette position est trop complexe pour un calcul exact.',
};
