// Brazilian Portuguese: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const pt: EmbedText = {
  preset: 'O que incorporar',
  puzzle: 'Problema',
  diagram: 'Diagrama',
  gameHow: 'Um jogo completo, com dicas e recordes.',
  puzzleHow: 'O leitor acha as casas seguras pela lógica.',
  diagramHow: 'Uma posição para ver, sem controles.',
  preview: 'Prévia',
  puzzlePosition: 'Posição',
  positionHow:
    'Uma fileira por linha: algarismos para casas abertas, um ponto para uma coberta e X para uma mina conhecida.',
  total: 'Minas (opcional)',
  goal: 'Casas a achar',
  findAll: 'Todas as seguras',
  findOne: 'Uma segura',
  mendFirst: 'Corrija o erro primeiro.',
  format: 'Tipo de código',
  iframeHow: 'Funciona onde você puder colar um vídeo.',
  scriptHow: 'Para sites que permitem scripts. Aceita estilos CSS.',
  ownFiles: 'Manter os arquivos no meu site',
  onlyHere:
    'Este endereço só funciona no seu computador. Para um site público, mantenha os arquivos nele.',
  needsScripts: '{title} precisa de JavaScript.',
  needsFrames: '{title} não pode ser exibido aqui.',
};
