import { flag } from '../../core/options.js';
import { clockText, type Game, type RivalResult, type Translate, type Words } from '../../shell/index.js';
import { TOUR_SEED } from './engine/settings.js';
import type { FroggerTypes } from './engine/types.js';
import { deathText, lastDeathOf, type Death } from './Feedback.js';
import { FroggerPlay } from './FroggerPlay.js';
import { elementRules, late } from './lateCode.js';
import { en } from './locales/en.js';
import { racing } from './racing.js';
import { rateRun } from './rating.js';
import { TOUR_PROGRESS } from './tourProgress.js';

/** A result's cause of death, in the board's own words if it has any. */
function deathOf({ stats, facts }: RivalResult, t: Translate): string {
  return deathText(t, { cause: `${stats.lastCause}`, kind: '', ...(facts?.death as Death | undefined) });
}

/** The road is measured in rows, and a board of the tour by its time or, if it was lost, by its bays. */
function modeWords({ stats, score, durationMs, outcome, facts }: RivalResult, t: Translate): Partial<Words> {
  if (stats.mode === 'endless') {
    const level = [t('mode_endless'), facts && t(`${facts.difficulty}`)].filter(Boolean).join(', ');
    return { headline: t('rows', { count: score }), level };
  }
  if (stats.mode !== 'tour') return {};
  const level = t('about_board', { level: Number(stats.level) });
  const headline = outcome === 'won' ? clockText(durationMs) : t('ghost_bays', { count: Number(stats.bays) });
  return { headline, shared: `${level}: ${headline}`, level };
}

export const frogger: Game<FroggerTypes, FroggerPlay> = {
  rules: elementRules,
  english: en,
  realTime: true,
  inputs: { demo: flag },
  setUp: (shell) => new FroggerPlay(shell),
  records: { tour: TOUR_PROGRESS },
  startingPoints: ['level'],
  ignoredOptions: ({ mode, seed }) => (mode === 'tour' && seed === TOUR_SEED ? ['seed'] : []),
  preview: elementRules.generate,
  describe({ course: { options }, score, bays }) {
    const { mode, difficulty, level } = options;
    if (mode === 'tour')
      return [
        ['about_board', { level }],
        ['ghost_bays', { count: bays }],
      ];
    if (mode) return [['mode_endless'], [difficulty], ['rows', { count: score }]];
    return [[difficulty], ['about_level', { level }], ['about_score', { count: score }]];
  },
  judge(summary, state, definition) {
    const { mode, difficulty } = definition.options;
    // A road has no end to reach, so a run that is left counts as far as it came.
    const counts = summary.outcome !== 'abandoned' || (mode === 'endless' && summary.score > 0);
    return {
      rating: mode && counts ? late.modes!.rateMode(summary) : rateRun(summary, definition),
      counts,
      facts: { difficulty, death: summary.outcome === 'lost' ? lastDeathOf(state) : undefined },
    };
  },
  words: (result, t) => ({
    title:
      result.reason === 'out-of-lives'
        ? t('game_over', { cause: result.facts ? deathOf(result, t) : '' }).trim()
        : undefined,
    level: result.facts && t(`${result.facts.difficulty}`),
    mode: t(`mode_${result.stats.mode ?? 'arcade'}`),
    ...modeWords(result, t),
  }),
  figures: (results, t) => late.rest?.figuresOf(results, t) ?? [],
  racing,
};
