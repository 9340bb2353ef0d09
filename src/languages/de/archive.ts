// Model-translated.
import type { en } from '../../companions/game-archive/locales/en.js';
import type { Translation } from '../../shell/kernel/texts/text.js';

export const archive: Translation<typeof en> = {
  previous_month: 'Voriger Monat',
  next_month: 'Nächster Monat',
  day_solved: 'Gelöst',
  day_played: 'Gespielt',
  day_begun: 'Begonnen',
  day_unplayed: 'Nicht gespielt',
  day_locked: 'Gesperrt',
  day_locked_text: 'Dieser Tag ist gesperrt.',
  day_closed: 'Nicht verfügbar',
};
