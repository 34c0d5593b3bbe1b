// Spanish: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const es: EmbedText = {
  preset: 'Qué insertar',
  puzzle: 'Problema',
  diagram: 'Diagrama',
  gameHow: 'Un juego completo, con pistas y puntuaciones.',
  puzzleHow: 'El lector busca las casillas seguras por lógica.',
  diagramHow: 'Una posición para mirar, sin controles.',
  preview: 'Vista previa',
  puzzlePosition: 'Posición',
  positionHow:
    'Una fila por línea: cifras para las casillas abiertas, un punto para una tapada y X para una mina conocida.',
  total: 'Minas (opcional)',
  goal: 'Casillas que buscar',
  findAll: 'Todas las seguras',
  findOne: 'Una segura',
  mendFirst: 'Corrige primero el error.',
  format: 'Tipo de código',
  iframeHow: 'Funciona donde puedas pegar un vídeo.',
  scriptHow: 'Para sitios que permiten scripts. Admite estilos CSS.',
  ownFiles: 'Guardar los archivos en mi sitio',
  onlyHere:
    'Esta dirección solo funciona en tu ordenador. Para un sitio público, guarda los archivos allí.',
  needsScripts: '{title} necesita JavaScript.',
  needsFrames: '{title} no se puede mostrar aquí.',
};
