// What a leaderboard needs to know of a game beyond its rules.
import type { Entry } from '../../../src/core/entries.js';
import { refuse } from '../../../src/core/InputError.js';
import type { Fields } from '../../../src/core/json.js';
import type { GameTypes, Rules } from '../../../src/core/types.js';

export type RulesTypes<R> = R extends Rules<infer G> ? G : never;

export interface RankedGame<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  /** The default cost limit, in the verifier's steps. */
  maxSteps: number;
  /** The least time that a person takes for an input, on average over a run. */
  msPerInput: number;
  /** By how much of itself a pause may differ from another player's and still count as the same pause. */
  nudge: number;
  /** The options that change only the score, and so are each player's choice on a board that ranks by time. */
  openWhenTimed?: string[];
  /** Which of the figures that a result ranks by shows the day's spread best, if not the first. */
  chartedFigure?: number;
  /** Completes a board's options, and refuses those that make no fair contest. `date` is the day that they are for. */
  boardOptions(given: Fields, date?: string): G['options'];
  /** The least time that a person takes to win, however few the inputs. */
  fastestWinMs?(definition: G['definition']): number;
  /** Whether an action does what no player of a board's run can, and so counts as an aid. */
  isShortcut?(action: G['action']): boolean;
  /** Whether a run that the player walked away from is ranked, as it is in the game's own best results. */
  ranksQuitRuns?(definition: G['definition']): boolean;
  /** Whether no two people would make these same inputs, whatever their pauses. */
  isDistinctive?(definition: G['definition'], inputs: Entry[]): boolean;
}

export function withoutPractice<Options extends { practice?: boolean }>(options: Options): Options {
  return options.practice ? refuse('practice', 'is an aid, so no run would be ranked; leave it out') : options;
}
