// Japanese: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const ja: EmbedText = {
  preset: '埋め込むもの',
  puzzle: 'パズル',
  diagram: '図',
  gameHow: 'ヒントと記録が付いたゲーム全体です。',
  puzzleHow: '読者が論理で安全なマスを見つけます。',
  diagramHow: '操作のない、見るだけの局面です。',
  preview: 'プレビュー',
  puzzlePosition: '局面',
  positionHow:
    '1 行に 1 段ずつ。開いたマスは数字、閉じたマスはピリオド、分かっている地雷は X です。',
  total: '地雷数（任意）',
  goal: '見つけるマス',
  findAll: '安全なマスすべて',
  findOne: '安全なマス 1 つ',
  mendFirst: '先にエラーを直してください。',
  format: 'コードの種類',
  iframeHow: '動画を貼れる場所ならどこでも使えます。',
  scriptHow: 'スクリプトを使えるサイト向け。CSS で装飾できます。',
  ownFiles: 'ファイルを自分のサイトに置く',
  onlyHere:
    'このアドレスはこのコンピューターでしか使えません。公開サイトでは、ファイルをそのサイトに置いてください。',
  needsScripts: '{title}には JavaScript が必要です。',
  needsFrames: '{title}はここでは表示できません。',
};
