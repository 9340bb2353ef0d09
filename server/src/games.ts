// What a leaderboard needs to know of each game beyond its rules.
import { playEntry, type Entry } from '../../src/core/entries.js';
import { refuse } from '../../src/core/InputError.js';
import type { Fields } from '../../src/core/json.js';
import type { GameTypes, Rules } from '../../src/core/types.js';
import { footballRules } from '../../src/games/football-sim/engine/rules.js';
import { froggerRules } from '../../src/games/lane-frogger/engine/rules.js';
import { ninjaRules } from '../../src/games/night-ninja/engine/rules.js';
import { sudokuRules } from '../../src/games/vim-sudoku/engine/rules.js';

type RulesTypes<R> = R extends Rules<infer G> ? G : never;

export interface RankedGame<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  /** The default cost limit, in the verifier's steps. */
  maxSteps: number;
  /** The least time that a person takes for an input, on average over a run. */
  msPerInput: number;
  /** By how much of itself a pause may differ from another player's and still count as the same pause. */
  nudge: number;
  /** Completes a board's options, and refuses those that make no fair contest. */
  boardOptions(given: Fields): G['options'];
  /** The least time that a person takes to win, however few the inputs. */
  fastestWinMs?(definition: G['definition']): number;
  /** Whether an action does what no player of a board's run can, and so counts as an aid. */
  isShortcut?(action: G['action']): boolean;
  /** Whether a run that the player walked away from is ranked, as it is in the game's own best results. */
  ranksQuitRuns?(definition: G['definition']): boolean;
  /** Whether no two people would make these same inputs, whatever their pauses. */
  isDistinctive?(definition: G['definition'], inputs: Entry[]): boolean;
}

const MS_PER_SUDOKU_CELL = 200;
/** Fewer blanks than this have too few orders to tell two players apart. */
const DISTINCTIVE_BLANKS = 15;
const DISTINCTIVE_FOOTBALL_INPUTS = 20;
/** Two newcomers may each press one or two buttons, and nothing else, as often as the other. */
const DISTINCTIVE_FOOTBALL_KINDS = 5;

const blanksIn = (grid: string) => [...grid].filter((cell) => cell === '.').length;

function withoutPractice<Options extends { practice?: boolean }>(options: Options): Options {
  return options.practice ? refuse('practice', 'is an aid, so no run would be ranked; leave it out') : options;
}

const sudoku: RankedGame<RulesTypes<typeof sudokuRules>> = {
  rules: sudokuRules,
  maxSteps: 100_000,
  msPerInput: 30,
  nudge: 0.25,
  boardOptions: (given) => sudokuRules.options(given),
  fastestWinMs: ({ puzzle }) => blanksIn(puzzle) * MS_PER_SUDOKU_CELL,
  // It carries a board over to other keys, and a leaderboard fixes the keys.
  isShortcut: ({ kind }) => kind === 'position',
  // Two people who each solve the puzzle first, and then enter it row by row, may well press the same keys.
  isDistinctive(definition, inputs) {
    const blanks = blanksIn(definition.puzzle);
    if (blanks < DISTINCTIVE_BLANKS) return false;
    let sim = sudokuRules.start(definition);
    return inputs.some((input) => {
      sim = playEntry(sudokuRules, sim, input);
      const firstBlank = sim.grid.indexOf('.');
      return firstBlank >= 0 && sim.grid.slice(firstBlank) !== definition.puzzle.slice(firstBlank);
    });
  },
};

const frogger: RankedGame<RulesTypes<typeof froggerRules>> = {
  rules: froggerRules,
  maxSteps: 1_000_000,
  msPerInput: 50,
  nudge: 0.1,
  // The classic rules pay for every hop, so a patient player could earn any score on the kerb.
  boardOptions(given) {
    const asked = given.rules && froggerRules.inputs.rules(given.rules, 'rules');
    if ((asked as { score?: Fields } | undefined)?.score?.forwardOnly === false) {
      refuse('rules', 'score.forwardOnly: false lets points be farmed on the kerb; leave it out');
    }
    const options = withoutPractice(froggerRules.options(given));
    return { ...options, rules: { ...options.rules, score: { ...options.rules.score, forwardOnly: true } } };
  },
};

const football: RankedGame<RulesTypes<typeof footballRules>> = {
  rules: footballRules,
  maxSteps: 2_000_000,
  // An analogue stick may change on every frame.
  msPerInput: 4,
  nudge: 0.1,
  boardOptions(given) {
    const options = footballRules.options({ control: 'home', ...given });
    const hasOnePlayer = options.control === 'home' || options.control === 'away';
    return hasOnePlayer ? options : refuse('control', `"${options.control}" has no one player; use home or away`);
  },
  isDistinctive: (_, inputs) =>
    inputs.length >= DISTINCTIVE_FOOTBALL_INPUTS && new Set(inputs.map(String)).size >= DISTINCTIVE_FOOTBALL_KINDS,
};

const ninja: RankedGame<RulesTypes<typeof ninjaRules>> = {
  rules: ninjaRules,
  maxSteps: 1_500_000,
  msPerInput: 50,
  nudge: 0.05,
  boardOptions: (given) => withoutPractice(ninjaRules.options(given)),
  ranksQuitRuns: ({ endless }) => endless,
};

export const GAMES: Record<string, RankedGame> = Object.fromEntries(
  [sudoku, frogger, football, ninja].map((game) => [game.rules.game, game]),
);
