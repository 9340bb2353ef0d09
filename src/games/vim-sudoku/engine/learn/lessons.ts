import { FULL_LADDER } from '../techniques/advanced/fullLadder.js';
import type { Technique } from '../techniques/catalog.js';
import { isUseful, type Candidates, type Step } from '../techniques/step.js';

/** The lessons in the order in which they are taught. A chapter's heading is `learn_<chapter>` in the locales. */
export const CHAPTERS = {
  first: ['hidden_single', 'naked_single'],
  notes: ['pointing', 'claiming', 'naked_pair', 'hidden_pair', 'naked_triple', 'hidden_triple'],
  patterns: [
    'x_wing',
    'swordfish',
    'skyscraper',
    'two_string_kite',
    'turbot_fish',
    'xy_wing',
    'finned_x_wing',
    'xyz_wing',
    'unique_rectangle',
  ],
  rare: ['quads', 'jellyfish', 'coloring', 'w_wing', 'finned_swordfish', 'wxyz_wing', 'bug_1'],
  chains: [
    'x_chain',
    'xy_chain',
    'alternating_chain',
    'alternating_loop',
    'grouped_chain',
    'als_xz',
    'als_xy_wing',
    'cell_forcing_chain',
    'unit_forcing_chain',
    'dynamic_forcing_chain',
  ],
} as const;

/** Its title is `technique_<id>` in the locales, and its text `lesson_<id>`. */
export type Lesson = (typeof CHAPTERS)[keyof typeof CHAPTERS][number];

export const LESSONS: readonly Lesson[] = Object.values(CHAPTERS).flat();

/** The lessons that cover several techniques. Any other covers the one that it is named for. */
const SEVERAL: Partial<Record<Lesson, RegExp>> = {
  finned_x_wing: /^(finned|sashimi)_x_wing/,
  unique_rectangle: /^unique_/,
  quads: /_quad$/,
  coloring: /^color_/,
  finned_swordfish: /^(finned|sashimi)_.*fish$/,
  bug_1: /^bug_/,
  dynamic_forcing_chain: /^(digit|dynamic)_forcing/,
};

export const covers = (lesson: Lesson, technique: Technique): boolean =>
  SEVERAL[lesson]?.test(technique) ?? technique === lesson;

/** Whether the lesson's answer is a digit to enter. In the others it is a candidate to remove. */
export const places = (lesson: Lesson): boolean => ['hidden_single', 'naked_single', 'bug_1'].includes(lesson);

export const fitsLesson = (lesson: Lesson, step: Step): boolean =>
  covers(lesson, step.technique) && !!step.place === places(lesson);

/** Every step of a lesson's kind that is rated no higher than `ceiling`, the easiest first. */
export function stepsFor(lesson: Lesson, candidates: Candidates, ceiling: number): Step[] {
  const rungs = FULL_LADDER.filter(([least]) => least <= ceiling);
  const steps = rungs.flatMap(([, , find]) => [...find(candidates)].filter(isUseful));
  return steps.filter((step) => fitsLesson(lesson, step)).sort((a, b) => a.rating - b.rating);
}
