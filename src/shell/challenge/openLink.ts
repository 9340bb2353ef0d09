// Turns a link from outside into a rival. Nothing in it is trusted.
import { readDate } from '../../core/calendar.js';
import { actionOf, costOf, slicesOf } from '../../core/entries.js';
import { refuse } from '../../core/InputError.js';
import type { Job } from '../../core/job.js';
import { isWhole, type Fields } from '../../core/json.js';
import { MAX_GAME_MS } from '../../core/limits.js';
import { meritOf } from '../../core/merit.js';
import { FORMAT, readRecording, readRules, type Recording } from '../../core/replay.js';
import { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import { DEFAULT_MAX_STEPS } from '../../core/verification.js';
import { hasGenerator, withGenerator } from '../../core/versions.js';
import type { GameHooks } from '../hooks.js';
import { fetchRules } from '../start/recordings.js';
import { waitFor, type Task } from '../time/Slicer.js';
import { AT_ODDS, FIELD } from './address.js';
import { Ghost, isNextLevel } from './Ghost.js';
import { decodeLink } from './linkCode.js';
import { actionsIn, type LinkContent, type RankedLinkContent } from './linkContent.js';
import { rivalOf, type Rival, type RivalResult } from './rival.js';

type LinkHooks<G extends GameTypes> = Pick<GameHooks<G>, 'rules' | 'generateLevel' | 'resultText'>;

/** What generating one level is reckoned to cost, in the verifier's steps. */
const LEVEL_STEPS = 24_000;

function checkCost<G extends GameTypes>({ rules, definition, entries }: Recording<G>): void {
  let steps = 0;
  for (const entry of entries) steps += isNextLevel(rules, entry) ? LEVEL_STEPS : costOf(rules, definition, entry);
  if (steps > DEFAULT_MAX_STEPS) refuse(FIELD, `needs more work than the limit of ${DEFAULT_MAX_STEPS} steps`);
}

/** Plays as far as the last change of level, to put the levels back into the log. It leaves the checking to `Ghost`. */
function* withLevels<G extends GameTypes>(hooks: LinkHooks<G>, recording: Recording<G>): Job<Recording<G>> {
  const { rules, definition } = recording;
  const entries = [...recording.entries];
  const last = entries.findLastIndex((entry) => isNextLevel(rules, entry));
  const run = Run.on(rules, definition);
  for (let i = 0; i <= last; i++) {
    if (isNextLevel(rules, entries[i])) {
      // The hook knows today's generator alone. Under any other, the run's own rules fill the level in.
      const job = rules === hooks.rules ? hooks.generateLevel?.(run.sim) : undefined;
      if (!run.dispatch(job ? yield* job : { kind: 'next-level' }).ok) refuse(FIELD, 'skips a level');
      entries[i] = run.log.at(-1)!;
      continue;
    }
    for (const slice of slicesOf(rules, definition, entries[i])) {
      run.dispatch(actionOf(rules, slice));
      yield i / last;
    }
  }
  return { ...recording, entries };
}

/** A result without its run can only be checked for its shape. */
function readClaim<G extends GameTypes>(hooks: LinkHooks<G>, result: RivalResult): RivalResult {
  const figures = [result.score, ...meritOf(hooks.rules, result)];
  if (!figures.every(Number.isSafeInteger) || !isWhole(result.durationMs, 0, MAX_GAME_MS))
    refuse(FIELD, 'has no score');
  // Whatever cannot be put into words must throw now, and not in a render.
  hooks.resultText?.(result);
  return result;
}

function rankedRival<G extends GameTypes>(hooks: LinkHooks<G>, { daily, result, name }: RankedLinkContent): Rival<G> {
  const date = readDate(`${daily.date}`) ?? refuse(FIELD, 'has no date');
  return rivalOf({ course: { date, table: `${daily.table}` }, result: readClaim(hooks, result) }, name);
}

/** `suitsHost` is asked before any slow work. Whatever this throws means that the link cannot be used. */
export function* openLink<G extends GameTypes>(
  hooks: LinkHooks<G>,
  code: string,
  suitsHost: (inputs: Fields) => boolean,
): Task<Rival<G>> {
  const current = hooks.rules;
  const content = (yield* waitFor(decodeLink(code))) as LinkContent | RankedLinkContent;
  if ('daily' in content) return rankedRival(hooks, content);
  const { generator, inputs, result, name } = content;
  const header = { format: FORMAT, game: current.game, rules: content.rules, generator };
  yield* fetchRules(current, header);
  const ownRules = readRules(current, content.rules, FIELD);
  if (!hasGenerator(ownRules, generator)) refuse(FIELD, 'is from a newer release', 'future-format');
  const rules = withGenerator(ownRules, generator);
  const options = rules.options(inputs);
  if (!suitsHost(inputs)) refuse(FIELD, 'was played with other options than this page has set', AT_ODDS);

  const definition = yield* rules.generate(options);
  const envelope = { ...header, options, definition, actions: actionsIn(content), result };
  const course = { ...readRecording(current, envelope, FIELD), inputs };
  if (!content.moves) return rivalOf({ course, result: readClaim(hooks, result as RivalResult) }, name);
  checkCost(course);
  const ghost = yield* Ghost.of(yield* withLevels(hooks, course));
  return rivalOf({ course, result: ghost.summary, ghost }, name);
}
