// Model-translated.
import type { en } from '../../companions/game-archive/locales/en.js';
import type { Translation } from '../../shell/kernel/texts/text.js';

export const archive: Translation<typeof en> = {
  previous_month: 'Mois précédent',
  next_month: 'Mois suivant',
  day_solved: 'Résolu',
  day_played: 'Joué',
  day_begun: 'Commencé',
  day_unplayed: 'Non joué',
  day_locked: 'Fermé',
  day_locked_text: 'Ce jour est fermé.',
  day_closed: 'Indisponible',
};
