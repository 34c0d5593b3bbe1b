// Japanese: a model-made translation that no native speaker has checked.
import type { LearnText } from './en.js';

export const ja: LearnText = {
  learn: '学ぶ',
  learnTitle: 'マインスイーパーを学ぶ',
  learnIntro: '初めてですか？ 最初のレッスンは2分で終わります。間違えても大丈夫です。',
  lessons: 'レッスン',
  finished: '完了',
  next: '次へ',
  nextUp: '次へ：{title}',
  playGame: '実際のゲームで遊ぶ',
  minesToFind: '残りの地雷：{count}',
  toDig: '開く：{count}',
  toFlag: '旗：{count}',
  ringedAt: '丸印：{places}。',

  firstTitle: 'はじめてのゲーム',
  firstDig:
    'マスの下に地雷が4個隠れています。それ以外のマスをすべて開けば勝ちです。まず、安全なAを開きましょう。',
  firstFlag:
    '数字は、周りの8マスにある地雷の数です。丸印の1に接する未開放のマスは1つだけなので、Aは地雷です。Aに旗を立てましょう。',
  firstSafe:
    'この1は旗に接しているので、地雷はもう見つかっています。ほかに接するマスは安全です。Aを開きましょう。',
  firstChord:
    '新しい1も旗に接しているので、周りの未開放の5マスはすべて安全です。1そのものを押すと、まとめて開けます。これが一括開きです。',
  firstFinish:
    '残りは自分で解きましょう。未開放のマスが地雷の数ちょうどなら旗を立て、旗がそろった数字の周りは開きます。',
  firstWon: 'クリア！ 安全なマスをすべて開きました。ルールはこれで全部です。',
  oneOneTitle: '端からの1-1',
  oneOneWhy:
    '端の1の地雷はAかBにあります。隣の1はその両方に接するので、同じ地雷で足ります。3つ目のCは必ず安全です。Cを開きましょう。',
  oneOneAgain: '端から1-1と並ぶとき、3つ目のマスは安全です。そのようなマスを2つ見つけましょう。',
  oneTwoTitle: '1-2の定石',
  oneTwoWhy:
    '2にはB、C、Dに地雷が2個必要です。1があるためBとCには1個しか置けず、Dは地雷です。もう1個はBかCにあり、1はそれで足りるのでAは安全です。Dに旗を立て、Aを開きましょう。',
  oneTwoAgain:
    '未開放のマスの壁沿いでは、2の先のマスは地雷、1の先のマスは安全です。どの向きでも同じです。',
  oneTwoOneTitle: '1-2-1の定石',
  oneTwoOneWhy:
    '両側から見た1-2です。左から見るとD、右から見るとBが地雷です。これで3つの数字の地雷がそろうので、A、C、Eは安全です。旗を立て、残りを開きましょう。',
  oneTwoOneAgain: '1-2-1では1の正面が地雷で、ほかの3マスは安全です。この形を見つけて解きましょう。',
  oneTwoTwoOneTitle: '1-2-2-1の定石',
  oneTwoTwoOneWhy:
    'これも両側から見た1-2です。左から見るとD、右から見るとCが地雷です。これで両方の1の地雷がそろうので、A、B、E、Fは安全です。旗を立て、残りを開きましょう。',
  oneTwoTwoOneAgain:
    '1-2-2-1では2の正面が地雷で、ほかの4マスは安全です。この形を見つけて解きましょう。',
  reduceTitle: '分かった地雷を引く',
  reduceWhy:
    '丸印の数字はどれも旗に接しているので、必要な地雷は1個ずつ減ります。2-3-2は、おなじみの1-2-1になります。BとDは地雷、A、C、Eは安全です。旗を立て、残りを開きましょう。',
  reduceAgain: '数字から旗の数を引き、残りに定石を探しましょう。ここに隠れているのはどれでしょう？',
  countTitle: '残りの地雷を数える',
  countWhy:
    '丸印の1の一方はBかDに、もう一方はCかDに地雷が必要です。残りの地雷は1個だけなので、両方に接するDにあります。A、B、Cを開きましょう。',
  countAgain:
    '終盤では、残りの地雷の数も手がかりです。同じ形の角ですが、今度は残り3個です。安全なマスはどれでしょう？',
  guessTitle: '上手に賭ける',
  guessWhy:
    '確実な手がないこともあります。1の周りの未開放のマスが3つなら危険度は各3分の1、8つなら8分の1です。危険度が最も低いマスを開きましょう。',
  guessAgain:
    'どの数字にも接しないマスは、余った地雷を分け合います。数字が大きいときは、そこが最も安全なこともあります。危険度が最も低いマスを開きましょう。',

  rightSafe: '正解、確実に安全なマスです。続けましょう。',
  rightMine: '正解、確実に地雷です。続けましょう。',
  solved: '解けました。すべて根拠のある手です。',
  guessRight: '良い選択です。これより安全なマスはありませんでした。危険度は{chance}でした。',
  guessUnlucky:
    '地雷でしたが、良い選択です。これより安全なマスはなく、危険度は{chance}でした。最善の手でも負けることはあります。',
  slipStart: '大丈夫です。まずはAと書かれたマスを開きましょう。',
  slipUnflag: 'その旗は正しいので、そのままにします。',
  slipMine: '地雷です！ 実際のゲームでは負けですが、ここでは手を戻します。',
  slipSafe: 'そのマスは安全なので、旗は要りません。',
  slipFlag: '地雷かもしれませんが、根拠がありません。確率は{chance}です。旗を戻します。',
  slipLucky:
    '運が良かっただけです！ 危険度{chance}の賭けでした。手を戻すので、確実な手を探しましょう。',
  slipUnlucky:
    '賭けが外れて地雷でした。危険度は{chance}でした。手を戻すので、確実な手を探しましょう。',
  slipRisky: 'そのマスの危険度は{chance}です。もっと安全なマスがあります。',
  hintDig: '太枠のマスは安全です。開きましょう。',
  hintSafest: '太枠のマスより安全なマスはありません。危険度は{chance}です。',

  drills: 'ドリル',
  drillsIntro: '論理で安全なマスが分かる局面を、何問でも。',
  easyDrill: 'やさしい',
  mediumDrill: 'ふつう',
  hardDrill: 'むずかしい',
  easyTask:
    '確実に安全なマスを1つ開きましょう。数字を1つずつ見れば解けます。まず地雷を見つけましょう。',
  mediumTask: '確実に安全なマスを1つ開きましょう。2つの数字を組み合わせます。',
  hardTask: '確実に安全なマスを1つ開きましょう。いくつかの数字か、残りの地雷の数を使います。',
  inARow: '連続正解：{count}',
  bestScore: 'ベスト：{count}',
  rush: 'ラッシュ',
  rushIntro: '3分間で何問解けますか？',
  rushHow:
    '各問で安全なマスを1つ開きます。だんだん難しくなります。ヒントはなく、3回ミスすると終了です。',
  rushScore: '正解：{count}',
  rushSlips: 'ミス：{count}/{most}',
  rushRecord: '自己ベストです！',
  rushMissed: '解けなかった問題',
  riddles: '難問',
  riddle: '難問',
  riddlesIntro: '時間制限のない、小さく密な盤面です。どの一手も考えて解け、運は要りません。',
  dailyRiddle: '今日の難問',
  pairRiddle: '数字2つずつ',
  deepRiddle: '連鎖と数え上げ',
  riddleCounts: 'クリア：{solved} · パーフェクト：{perfect}',
  suggested: 'おすすめ',
  perfect: 'パーフェクト',
  solvedPerfectly: 'ミスもヒントもなし、パーフェクト！',
  helpTaken: 'ミス：{slips} · ヒント：{hints}',
  nextRiddle: '次の問題',
  tryLevel: 'レベル{level}に挑戦',
  dealing: '問題を作成中…',

  mistakes: 'あなたのミス',
  mistakesIntro: '自分のゲームの局面を、今度こそ正しく。',
  mistakesWaiting: '残り：{count}',
  mistakesSearching: 'ゲームを調べています…',
  mistakesNone: '練習するミスはまだありません',
  mistakesDone: 'すべて解けました。お見事！',
  mistakesHow:
    '論理で分かる地雷を開いたり、安全なマスがあるのに賭けに出たりすると、ゲームの後でその局面がここに入ります。避けられない賭けと、補助ありのゲームは対象外です。',
  mineFault: '論理で分かる地雷を開きました。',
  chordFault: '旗が間違っていたため、数字を押して地雷を開きました。',
  luckyFault: '不要な賭けに出て、運良く助かりました。',
  unluckyFault: '不要な賭けに出て、地雷を踏みました。',
  excerpt: '盤面の一部です。端のチェックは、数字を省いた安全なマスです。',
  later: 'あとで',
  comesBack: 'この局面はまた出題されます。',
  lessonOn: 'レッスン：{title}',
  unreadableMistakes: '今はゲームを読み込めないため、表示されないミスがあるかもしれません。',
  unsavedMistakes: 'ここでの進み具合は保存できないため、ページを閉じると消えます。',

  analyser: '局面解析',
  analyserIntro: '局面を入力すると、各マスの危険度と最善手が分かります。',
  brush: '記号を選んでマスを押すか、マスの上でキー入力します。',
  positionGrid: '局面',
  mineTotal: '地雷の総数',
  asText: '文字で入力、または貼り付け',
  asTextHow:
    '1行ずつ、最大{most} × {most}。ピリオドは未開放のマス、0〜8は開いたマス、Xは確定した地雷です。Fは旗で、正しいとは見なしません。',
  clear: 'クリア',
  certainlySafe: '確実に安全',
  certainlyMine: '確実に地雷',
  bestMove: '最善手',
  itsRisk: 'その危険度',
  winChance: '勝率',
  winExact: '最善を尽くして{chance}',
  winUnknown: '正確には不明',
  notSafest: 'より安全なマスもありますが、勝ちにつながりやすいのはこのマスです。',
  allOpen: '安全なマスはすべて開いています。',
  totalRange: '地雷の総数は0〜{most}の整数にしてください。',
  totalUnfit:
    '数字どうしは矛盾しませんが、地雷の総数{mines}とは合いません。総数には旗の下の地雷と確定した地雷も含みます。',
  numberUnfit: 'この数字に合う地雷の配置はありません：{places}。',
  numbersUnfit: 'これらの数字すべてに合う地雷の配置はありません：{places}。',
  numberAt: '{place}の{value}',
  tooIntricate: 'この局面は複雑すぎて、正確に数えられません。',
};
