import type { Fields } from '../../core/json.js';
import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import { mostOf, statOf, sumOf, type Game, type Phrase, type RivalResult, type Translate } from '../../shell/index.js';
import { elementRules } from './elementRules.js';
import type { NinjaTypes } from './engine/createRules.js';
import { rateMoves, type Sim } from './engine/sim.js';
import { racing } from './ghost.js';
import { en } from './locales/en.js';
import { captorOf, hasStory, levelNumber } from './narration.js';
import { NinjaPlay } from './NinjaPlay.js';
import { PROGRESS } from './Progress.js';

function rateRun({ outcome }: Summary, { totals, definition }: Sim): Rating | null {
  const rated = totals.levels && (outcome === 'won' || definition.endless);
  return rated ? rateMoves(totals.moves, totals.par, definition.tuning, !totals.captures) : null;
}

const describe = (sim: Sim): Phrase[] => [
  [sim.definition.endless ? 'night' : 'about_level', { level: levelNumber(sim) }],
  ['about_score', { count: sim.player.total }],
];

function factsOf({ reason }: Summary, sim: Sim): Fields {
  const { endless, difficulty, chapter } = sim.definition;
  return {
    story: hasStory(sim),
    chapter,
    difficulty: endless ? difficulty : undefined,
    guard: reason === 'caught' ? captorOf(sim).type : undefined,
  };
}

function titleOf({ reason, outcome, facts }: RivalResult, t: Translate): string | undefined {
  if (reason === 'caught')
    return `${t('game_over')} ${facts ? t('caught', { guard: t(`guard_${facts.guard}`) }) : ''}`.trim();
  if (outcome !== 'won' || !facts?.story) return undefined;
  return t(facts.chapter ? `rescued_${facts.chapter}` : 'rescued');
}

export const ninja: Game<NinjaTypes, NinjaPlay> = {
  rules: elementRules,
  english: en,
  realTime: false,
  records: { 'progress:': PROGRESS },
  startingPoints: ['chapter', 'level'],
  setUp: (shell) => new NinjaPlay(shell),
  ignoredOptions: ({ mode }) => (mode === 'endless' ? ['lives'] : ['lives', 'seed']),
  preview: (options) => options.levels && elementRules.generate(options),
  describe,
  judge: (summary, sim) => ({
    rating: rateRun(summary, sim),
    // An endless run has no other end than to walk away with its points.
    counts: summary.outcome !== 'abandoned' || (sim.definition.endless && summary.score > 0),
    // A campaign is mostly left by the menu. Its stars are stored already, but it is still worth sharing.
    shown: summary.score > 0,
    facts: factsOf(summary, sim),
  }),
  words: (result, t) => ({
    title: titleOf(result, t),
    level: result.facts?.difficulty ? t(`${result.facts.difficulty}`) : undefined,
  }),
  figures: (results, t) => [
    [t('levels_cleared'), sumOf(statOf(results, 'levels'))],
    [t('furthest_level'), mostOf(statOf(results, 'level'))],
    [t('captures'), sumOf(statOf(results, 'captures'))],
  ],
  racing,
};
