// What the help, a result's details and the statistics say of this game.
import { figureTable, mostOf, note, statOf, sumOf } from '../../../shell/index.js';
import type { Content, Control, Figure, GameResult, Shell, Translate } from '../../../shell/index.js';
import type { FroggerState, FroggerTypes } from '../engine/types.js';
import { noteTexts } from '../locales/notesEn.js';

/** Keys, and the texts that say what they do. */
const MORE_KEYS = [
  ['w a s d', 'hop'],
  ['h j k l', 'hop'],
  ['m', 'slow'],
];

/** The controls that only the help lists. */
export function moreControls({ t, preferences, surroundings }: Shell<FroggerTypes>): Control[] {
  preferences.addTexts(noteTexts);
  return (surroundings.touch ? [['', 'touch_pad']] : MORE_KEYS).map(([key, does]) => [key, t(does)]);
}

export function tipsOf({ t, preferences }: Shell<FroggerTypes>): Content {
  preferences.addTexts(noteTexts);
  return note(t('tips'));
}

export function pointsTable({ t, preferences }: Shell<FroggerTypes>, { points, course }: FroggerState): Content {
  preferences.addTexts(noteTexts);
  // The sign tells points from counts.
  const earned = Object.entries(points).flatMap(([name, value]): Figure[] =>
    value ? [[t(`points_${name}`), `+${t.number(value)}`]] : [],
  );
  return figureTable(t, [[t('level'), course.options.level], ...earned]);
}

export function figuresOf(results: readonly GameResult[], t: Translate): Figure[] {
  const arcade = results.filter(({ stats }) => !stats.mode);
  const distances = results.flatMap(({ stats, score }) => (stats.mode === 'endless' ? score : []));
  return [
    ...(arcade.length ? [[t('furthest_level'), mostOf(statOf(arcade, 'level'))] as const] : []),
    ...(distances.length ? [[t('furthest'), t('rows', { count: mostOf(distances) })] as const] : []),
    [t('frogs_home'), sumOf(statOf(results, 'bays'))],
  ];
}
