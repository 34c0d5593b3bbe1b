// Simplified Chinese: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const zh: EmbedText = {
  preset: '嵌入内容',
  puzzle: '谜题',
  diagram: '示意图',
  gameHow: '完整的游戏，带提示和成绩。',
  puzzleHow: '读者用逻辑找出安全的格子。',
  diagramHow: '仅供查看的局面，没有控件。',
  preview: '预览',
  puzzlePosition: '局面',
  positionHow: '每行写一排：数字表示已翻开的格子，点表示未翻开的格子，X 表示已知的雷。',
  total: '雷数（可选）',
  goal: '要找的格子',
  findAll: '所有安全格',
  findOne: '任一安全格',
  mendFirst: '请先改正错误。',
  format: '代码类型',
  iframeHow: '能粘贴视频的地方都能用。',
  scriptHow: '适用于允许脚本的网站，可用 CSS 设置样式。',
  ownFiles: '把文件放在我自己的网站上',
  onlyHere: '此地址只能在你的电脑上使用。若用于公开网站，请把文件放到该网站上。',
  needsScripts: '{title}需要 JavaScript。',
  needsFrames: '此处无法显示{title}。',
};
