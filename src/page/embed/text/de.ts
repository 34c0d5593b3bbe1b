// German: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const de: EmbedText = {
  preset: 'Was einbetten',
  puzzle: 'Rätsel',
  diagram: 'Diagramm',
  gameHow: 'Ein ganzes Spiel, mit Tipps und Bestzeiten.',
  puzzleHow: 'Leser finden die Felder, die logisch sicher sind.',
  diagramHow: 'Eine Stellung zum Ansehen, ohne Bedienung.',
  preview: 'Vorschau',
  puzzlePosition: 'Stellung',
  positionHow:
    'Eine Reihe pro Zeile: Ziffern für offene Felder, ein Punkt für ein verdecktes, X für eine bekannte Mine.',
  total: 'Minen (optional)',
  goal: 'Gesuchte Felder',
  findAll: 'Alle sicheren',
  findOne: 'Ein sicheres',
  mendFirst: 'Korrigiere zuerst den Fehler.',
  format: 'Art des Codes',
  iframeHow: 'Geht überall, wo du ein Video einfügen kannst.',
  scriptHow: 'Für Websites, die Skripte erlauben. Mit CSS gestaltbar.',
  ownFiles: 'Dateien auf meiner Website ablegen',
  onlyHere:
    'Diese Adresse geht nur auf deinem Computer. Lege die Dateien für eine öffentliche Website dort ab.',
  needsScripts: '{title} braucht JavaScript.',
  needsFrames: '{title} kann hier nicht angezeigt werden.',
};
