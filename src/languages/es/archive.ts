// Model-translated.
import type { en } from '../../companions/game-archive/locales/en.js';
import type { Translation } from '../../shell/kernel/texts/text.js';

export const archive: Translation<typeof en> = {
  previous_month: 'Mes anterior',
  next_month: 'Mes siguiente',
  day_solved: 'Resuelto',
  day_played: 'Jugado',
  day_begun: 'Empezado',
  day_unplayed: 'Sin jugar',
  day_locked: 'Cerrado',
  day_locked_text: 'Este día está cerrado.',
  day_closed: 'No disponible',
};
