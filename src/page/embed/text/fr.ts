// French: a model-made translation that no native speaker has checked.
import type { EmbedText } from './en.js';

export const fr: EmbedText = {
  preset: 'Quoi intégrer',
  puzzle: 'Problème',
  diagram: 'Schéma',
  gameHow: 'Un jeu complet, avec indices et scores.',
  puzzleHow: 'Le lecteur trouve les cases sûres par la logique.',
  diagramHow: 'Une position à regarder, sans commandes.',
  preview: 'Aperçu',
  puzzlePosition: 'Position',
  positionHow:
    'Une rangée par ligne : des chiffres pour les cases ouvertes, un point pour une case couverte, X pour une mine connue.',
  total: 'Mines (facultatif)',
  goal: 'Cases à trouver',
  findAll: 'Toutes les sûres',
  findOne: 'Une case sûre',
  mendFirst: 'Corrigez d’abord l’erreur.',
  format: 'Type de code',
  iframeHow: 'Fonctionne partout où l’on peut coller une vidéo.',
  scriptHow: 'Pour les sites qui acceptent les scripts. Stylable en CSS.',
  ownFiles: 'Garder les fichiers sur mon site',
  onlyHere:
    'Cette adresse ne fonctionne que sur votre ordinateur. Pour un site public, gardez-y les fichiers.',
  needsScripts: '{title} a besoin de JavaScript.',
  needsFrames: '{title} ne peut pas s’afficher ici.',
};
