import { flag } from '../../core/options.js';
import { mostOf, statOf, sumOf, type Game, type RivalResult, type Translate } from '../../shell/index.js';
import { generate } from './engine/generate.js';
import { froggerRules } from './engine/rules.js';
import type { FroggerTypes } from './engine/types.js';
import { deathText, lastDeathOf, type Death } from './Feedback.js';
import { FroggerPlay } from './FroggerPlay.js';
import { racing } from './ghost.js';
import { en } from './locales/en.js';
import { rateRun } from './rating.js';

/** A result's cause of death, in the board's own words if it has any. */
function deathOf({ stats, facts }: RivalResult, t: Translate): string {
  return deathText(t, { cause: `${stats.lastCause}`, kind: '', ...(facts?.death as Death | undefined) });
}

export const frogger: Game<FroggerTypes, FroggerPlay> = {
  rules: froggerRules,
  english: en,
  realTime: true,
  inputs: { demo: flag },
  setUp: (shell) => new FroggerPlay(shell),
  preview: generate,
  describe: ({ course: { options }, score }) => [
    [options.difficulty],
    ['about_level', { level: options.level }],
    ['about_score', { count: score }],
  ],
  judge: (summary, state, definition) => ({
    rating: rateRun(summary, definition),
    facts: {
      difficulty: definition.options.difficulty,
      death: summary.outcome === 'lost' ? lastDeathOf(state) : undefined,
    },
  }),
  words: (result, t) => ({
    title:
      result.reason === 'out-of-lives'
        ? t('game_over', { cause: result.facts ? deathOf(result, t) : '' }).trim()
        : undefined,
    level: result.facts && t(`${result.facts.difficulty}`),
  }),
  figures: (results, t) => [
    [t('furthest_level'), mostOf(statOf(results, 'level'))],
    [t('frogs_home'), sumOf(statOf(results, 'bays'))],
  ],
  racing,
};
