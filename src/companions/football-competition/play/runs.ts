// A competition's matches as runs, under the rules of the game beside it, so that the page has one engine.
import { actionOf, slicesOf } from '../../../core/entries.js';
import { refuse } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { Run } from '../../../core/Run.js';
import type { GameTypes, Replay } from '../../../core/types.js';
import { rulesOfVersion } from '../../../core/versions.js';
import type { Season } from '../../../games/football-sim/engine/competition/Season.js';
import type { MatchResult } from '../../../games/football-sim/engine/types.js';
import { fetchRules } from '../../../shell/kernel/page/Code.js';
import type { Task } from '../../../shell/kernel/Slicer.js';
import type { GameShell } from '../../GameLink.js';
import { unpackActions } from './packing.js';
import type { KeptLog, Live, Log } from './saved.js';

export type MatchRun = Run<GameTypes>;

/** Match time between two chances to pause. */
const STEP_MS = 4000;
/** Longer than any match. What lies past the final whistle is dropped. */
const WHOLE_MATCH_MS = 5 * 60 * 60 * 1000;
const MINUTE_MS = 60_000;

/** A match at its kick-off or, with a log, where that ends. */
export function* openRun({ game }: GameShell, season: Season, id: number, log: Partial<Log> = {}): Task<MatchRun> {
  const { choices, actions = [], rules: version = game.rules.version } = log;
  const options = { ...season.matchOptions(id), ...choices };
  yield* fetchRules(game.rules, options);
  const rules =
    rulesOfVersion(game.rules, version) ?? refuse('save', `has rules version ${version}, from a newer release`);
  const definition = yield* rules.generate(rules.options(options));
  const run = Run.on(rules, definition, game.rules);
  for (const entry of actions) {
    for (const slice of slicesOf(rules, definition, entry)) {
      run.dispatch(actionOf(rules, slice));
      yield 0;
    }
  }
  return run;
}

/** Plays to the final whistle, and yields how far it has come. */
export function* playOut(run: MatchRun, minutes: number): Job<void> {
  // A stick that was held when the visitor left would keep a player running.
  run.dispatch({ kind: 'stick', x: 0, y: 0 } as GameTypes['action']);
  for (let ms = 0; !run.ended; ms += STEP_MS) {
    run.dispatch({ kind: 'advance', ms: STEP_MS } as GameTypes['action']);
    yield Math.min(1, ms / (minutes * MINUTE_MS));
  }
}

export const resultOf = (run: MatchRun): MatchResult => run.state as unknown as MatchResult;

export function liveOf(run: MatchRun, { id, run: runId, choices }: Pick<Live, 'id' | 'run' | 'choices'>): Live {
  const { outcome, score } = run.summary();
  return { id, run: runId, choices, rules: run.rules.version, actions: [...run.log], result: { outcome, score } };
}

/** Of a match that is over. The computer's own need no log, since their seeds play them again. */
export function* replayOf(shell: GameShell, season: Season, id: number, log?: KeptLog): Task<Replay> {
  const { report, result } = season.slots[id];
  const run = yield* openRun(shell, season, id, { rules: report!.rules, choices: log?.choices });
  const actions = log ? unpackActions(log) : [WHOLE_MATCH_MS];
  return { ...run.replay(), actions, result: log?.result ?? { outcome: 'finished', score: result!.score.home } };
}
