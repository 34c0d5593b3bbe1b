// Brazilian Portuguese: a model-made translation that no native speaker has checked.
import type { LearnText } from './en.js';

export const pt: LearnText = {
  learn: 'Lições',
  learnTitle: 'Aprenda Campo Minado',
  learnIntro: 'Primeira vez? A primeira lição leva dois minutos, e errar não custa nada.',
  lessons: 'Lições',
  finished: 'concluída',
  next: 'Próximo',
  nextUp: 'A seguir: {title}',
  playGame: 'Jogar uma partida de verdade',
  minesToFind: 'Minas restantes: {count}',
  toDig: 'Abrir: {count}',
  toFlag: 'Bandeiras: {count}',
  ringedAt: 'Com círculo: {places}.',

  firstTitle: 'Sua primeira partida',
  firstDig:
    'Há quatro minas sob estas casas. Você vence abrindo todas as outras. Comece por A: ela é segura.',
  firstFlag:
    'Um número conta as minas nas oito casas ao redor dele. O 1 circulado toca uma única casa fechada, então A é uma mina. Ponha uma bandeira em A.',
  firstSafe:
    'Este 1 toca a sua bandeira, então a mina dele já foi achada. Qualquer outra casa que ele toque é segura. Abra A.',
  firstChord:
    'O novo 1 também toca a sua bandeira, então as cinco casas fechadas ao redor dele são seguras. Aperte o próprio 1 para abrir todas de uma vez: é um “chord”.',
  firstFinish:
    'Agora é com você. Ponha bandeira onde um número tem só as casas fechadas necessárias para as suas minas. Abra onde um número já tem todas as bandeiras.',
  firstWon: 'Você venceu! Todas as casas seguras estão abertas, e não há mais regras.',
  oneOneTitle: '1-1 a partir da borda',
  oneOneWhy:
    'O 1 da borda tem a sua mina em A ou B. O 1 seguinte toca as duas, então essa mina também é dele. A terceira casa dele, C, tem de ser segura. Abra C.',
  oneOneAgain: 'Quando 1-1 começa na borda, a terceira casa é segura. Ache duas casas assim.',
  oneTwoTitle: 'O padrão 1-2',
  oneTwoWhy:
    'O 2 precisa de duas minas entre B, C e D. O 1 só permite uma em B e C, então D é uma mina. A outra está em B ou C e basta para o 1, então A é segura. Ponha bandeira em D e abra A.',
  oneTwoAgain:
    'Ao longo de uma parede de casas fechadas, a casa depois do 2 é uma mina e a casa depois do 1 é segura. Vale em qualquer direção.',
  oneTwoOneTitle: 'O padrão 1-2-1',
  oneTwoOneWhy:
    'É 1-2 pelos dois lados. Pela esquerda, D é uma mina; pela direita, B. Os três números já têm as suas minas, então A, C e E são seguras. Ponha as bandeiras e abra o resto.',
  oneTwoOneAgain:
    'No 1-2-1 as minas ficam diante dos números 1, e as outras três casas são seguras. Ache o padrão e resolva.',
  oneTwoTwoOneTitle: 'O padrão 1-2-2-1',
  oneTwoTwoOneWhy:
    'É de novo 1-2 pelos dois lados. Pela esquerda, D é uma mina; pela direita, C. Cada 1 já tem a sua mina, então A, B, E e F são seguras. Ponha as bandeiras e abra o resto.',
  oneTwoTwoOneAgain:
    'No 1-2-2-1 as minas ficam diante dos números 2, e as outras quatro casas são seguras. Ache o padrão e resolva.',
  reduceTitle: 'Subtraia as minas conhecidas',
  reduceWhy:
    'Cada número circulado toca a bandeira, então precisa de uma mina a menos. Assim 2-3-2 vira o 1-2-1 que você conhece: B e D são minas, e A, C e E são seguras. Ponha as bandeiras e abra o resto.',
  reduceAgain:
    'Desconte as bandeiras de cada número e procure um padrão no que sobra. Qual se esconde aqui?',
  countTitle: 'Conte as minas restantes',
  countWhy:
    'Um 1 circulado precisa de uma mina em B ou D; o outro, em C ou D. Mas só resta uma mina, que tem de servir aos dois: ela está em D. Abra A, B e C.',
  countAgain:
    'Perto do fim, as minas restantes são mais uma pista. Este é o mesmo canto, mas restam três minas. Qual casa é segura?',
  guessTitle: 'Chute bem',
  guessWhy:
    'Às vezes nada é certo. Um 1 com três vizinhas fechadas dá a cada uma um risco de 1 em 3; com oito, só de 1 em 8. Abra uma casa com o menor risco.',
  guessAgain:
    'As casas que nenhum número toca dividem as minas que sobram. Quando os números são altos, elas podem ser as mais seguras. Abra uma casa com o menor risco.',

  rightSafe: 'Isso, ela tinha de ser segura. Continue.',
  rightMine: 'Isso, tem de ser uma mina. Continue.',
  solved: 'Resolvido, com todas as jogadas provadas.',
  guessRight: 'Boa escolha. Nenhuma casa era mais segura: o risco era de {chance}.',
  guessUnlucky:
    'Boa escolha, apesar da mina. Nenhuma casa era mais segura: o risco era de {chance}. Até o melhor chute pode perder.',
  slipStart: 'Tudo bem. Por enquanto, abra a casa com a letra A.',
  slipUnflag: 'Essa bandeira está certa, então ela fica.',
  slipMine: 'É uma mina! Em uma partida de verdade, abri-la é perder. Aqui a jogada é desfeita.',
  slipSafe: 'Essa casa é segura, então não precisa de bandeira.',
  slipFlag:
    'Pode ser uma mina, mas nada prova isso: a chance é de {chance}. A bandeira é retirada.',
  slipLucky:
    'Que sorte! Foi um chute, com risco de {chance}. Ele é desfeito: procure uma jogada certa.',
  slipUnlucky:
    'Esse chute acertou uma mina: o risco era de {chance}. Ele é desfeito: procure uma jogada certa.',
  slipRisky: 'Essa casa tem risco de {chance}. Há outra mais segura.',
  hintDig: 'A casa com moldura é segura. Abra-a.',
  hintSafest: 'Nenhuma casa é mais segura que a da moldura: o risco é de {chance}.',

  drills: 'Exercícios',
  drillsIntro: 'Posições sem fim, cada uma com uma casa segura pela lógica.',
  easyDrill: 'Fácil',
  mediumDrill: 'Médio',
  hardDrill: 'Difícil',
  easyTask:
    'Abra uma casa que tenha de ser segura. Basta um número por vez: ache primeiro uma mina.',
  mediumTask: 'Abra uma casa que tenha de ser segura. São precisos dois números juntos.',
  hardTask:
    'Abra uma casa que tenha de ser segura. É preciso usar vários números, ou contar as minas restantes.',
  inARow: 'Seguidos: {count}',
  bestScore: 'Recorde: {count}',
  rush: 'Contra o relógio',
  rushIntro: 'Quantos você resolve em três minutos?',
  rushHow:
    'Abra uma casa segura em cada exercício. Eles vão ficando mais difíceis. Não há dicas, e três erros encerram a rodada.',
  rushScore: 'Resolvidos: {count}',
  rushSlips: 'Erros: {count} de {most}',
  rushRecord: 'Seu melhor resultado!',
  rushMissed: 'Os que você errou',
  riddles: 'Enigmas',
  riddle: 'Enigma',
  riddlesIntro:
    'Tabuleiros pequenos e densos, sem relógio. Toda jogada pede raciocínio, e nenhuma é chute.',
  dailyRiddle: 'Enigma do dia',
  pairRiddle: 'dois números por vez',
  deepRiddle: 'cadeias e contagem',
  riddleCounts: 'Resolvidos: {solved} · Perfeitos: {perfect}',
  suggested: 'A seguir',
  perfect: 'Perfeito',
  solvedPerfectly: 'Perfeito: sem erros nem dicas!',
  helpTaken: 'Erros: {slips} · Dicas: {hints}',
  nextRiddle: 'Próximo enigma',
  tryLevel: 'Tente o nível {level}',
  dealing: 'Criando um enigma…',

  mistakes: 'Seus erros',
  mistakesIntro: 'Posições das suas próprias partidas, para acertar desta vez.',
  mistakesWaiting: 'A resolver: {count}',
  mistakesSearching: 'Examinando suas partidas…',
  mistakesNone: 'Ainda não há erros para treinar',
  mistakesDone: 'Tudo resolvido. Muito bem!',
  mistakesHow:
    'Se você abre uma mina que dava para deduzir, ou chuta havendo uma casa segura, a posição vem para cá depois da partida. Chutes forçados e partidas com ajuda não contam.',
  mineFault: 'Você abriu uma mina que dava para deduzir.',
  chordFault: 'Por uma bandeira errada, você abriu uma mina ao apertar um número.',
  luckyFault: 'Você chutou sem precisar e teve sorte.',
  unluckyFault: 'Você chutou sem precisar e acertou uma mina.',
  excerpt:
    'Esta é uma parte do tabuleiro. Um visto na borda é uma casa segura cujo número foi omitido.',
  later: 'Depois',
  comesBack: 'Esta posição vai voltar.',
  lessonOn: 'Lição: {title}',
  unreadableMistakes: 'Não é possível ler suas partidas agora, então podem faltar erros aqui.',
  unsavedMistakes: 'Não é possível salvar seu progresso aqui, então ele vale só para esta visita.',

  analyser: 'Analisador',
  analyserIntro: 'Monte uma posição para ver cada risco e a melhor jogada.',
  brush: 'Escolha um símbolo e aperte as casas. Ou digite em uma casa.',
  positionGrid: 'Posição',
  mineTotal: 'Total de minas',
  asText: 'Ou digite ou cole',
  asTextHow:
    'Linha por linha, até {most} × {most}. Um ponto é uma casa fechada; de 0 a 8, uma aberta; X, uma mina conhecida. F é uma bandeira, que não é dada como certa.',
  clear: 'Limpar',
  certainlySafe: 'Casas seguras',
  certainlyMine: 'Minas certas',
  bestMove: 'Melhor jogada',
  itsRisk: 'Risco dela',
  winChance: 'Chance de vencer',
  winExact: '{chance} com o melhor jogo',
  winUnknown: 'Sem valor exato',
  notSafest: 'Outra casa é mais segura, mas esta é o melhor caminho para a vitória.',
  allOpen: 'Todas as casas seguras já estão abertas.',
  totalRange: 'O total de minas deve ser um inteiro de 0 a {most}.',
  totalUnfit:
    'Os números combinam entre si, mas não com um total de minas de {mines}. O total inclui as minas com bandeira e as conhecidas.',
  numberUnfit: 'Nenhuma distribuição de minas combina com este número: {places}.',
  numbersUnfit: 'Nenhuma distribuição de minas combina com estes números juntos: {places}.',
  numberAt: '{value} na {place}',
  tooIntricate: 'Esta posição é complexa demais para uma contagem exata.',
};
