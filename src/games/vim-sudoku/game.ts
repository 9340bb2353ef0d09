import { refuse, show } from '../../core/InputError.js';
import type { Job } from '../../core/job.js';
import { clockText, type Game, type Phrase, type RivalResult, type Translate, type Words } from '../../shell/index.js';
import { parts, sudokuRules } from './elementRules.js';
import { liveScore } from './engine/score.js';
import { sudokuRating } from './engine/stars.js';
import type { Sim, SudokuDefinition, SudokuTypes } from './engine/types.js';
import { racing } from './ghost.js';
import { LEARNED, LEARNED_NAME } from './learn/progress.js';
import { keymapInput } from './Keys.js';
import { levelOf } from './level.js';
import { en } from './locales/en.js';
import { SudokuPlay } from './SudokuPlay.js';

const platformHook = (raw: unknown, field: string) =>
  typeof raw === 'function' ? raw : refuse(field, `${show(raw)} is not a function; set it as a property`);

/** The puzzle behind the start screen. Never the one to come, which would give a head start. */
const SCENERY = { seed: 'scenery', removedCells: 44 };

function describe({ definition, grid }: Sim): Phrase[] {
  const blanksOf = (cells: string) => [...cells].filter((cell) => cell === '.').length;
  const total = blanksOf(definition.puzzle);
  return [[levelOf(definition)], ['about_filled', { count: total - blanksOf(grid), total }]];
}

let scenery: SudokuDefinition | undefined;

function* preview(): Job<SudokuDefinition> {
  scenery ??= yield* sudokuRules.generate(sudokuRules.options(SCENERY));
  return scenery;
}

/** Only a win has a score or a time to show. With plain keys, or finished after it was lost, it has its time alone. */
function words({ outcome, score, durationMs, facts }: RivalResult, t: Translate): Partial<Words> {
  const level = facts?.level ? t(`${facts.level}`) : undefined;
  const time = clockText(durationMs);
  if (outcome !== 'won') return { headline: t('not_solved'), level };
  if (facts?.finishing || facts?.keys === 'plain') return { headline: time, level };
  return { shared: `${t('about_score', { count: score })} · ${time}`, level };
}

export const sudoku: Game<SudokuTypes, SudokuPlay> = {
  rules: sudokuRules,
  english: en,
  realTime: false,
  inputs: { keymap: keymapInput, platformHook },
  records: { [LEARNED_NAME]: LEARNED },
  setUp: (shell) => new SudokuPlay(shell),
  ignoredOptions: ({ puzzle }) => ['keys', 'timeLimit', ...(puzzle ? ['seed', 'difficulty'] : [])],
  preview,
  liveScore,
  describe,
  judge: (_, sim) => ({
    rating: sudokuRating(sim, parts),
    facts: { level: levelOf(sim.definition), finishing: sim.finishing || undefined, keys: sim.definition.keys },
  }),
  words,
  figures: (results, t) => parts.tools?.figures(results, t) ?? [],
  racing,
};
