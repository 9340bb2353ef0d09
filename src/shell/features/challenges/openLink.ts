// Turns a link from outside into a rival. Nothing in it is trusted.
import { readDate } from '../../../core/calendar.js';
import { actionOf, costOf, slicesOf } from '../../../core/entries.js';
import { refuse } from '../../../core/InputError.js';
import type { Job } from '../../../core/job.js';
import { isWhole, type Fields } from '../../../core/json.js';
import { MAX_GAME_MS } from '../../../core/limits.js';
import { meritOf } from '../../../core/merit.js';
import { FORMAT } from '../../../core/format.js';
import { readRecording, readRules, type Recording } from '../../../core/replay.js';
import { Run } from '../../../core/Run.js';
import type { GameTypes } from '../../../core/types.js';
import { DEFAULT_MAX_STEPS } from '../../../core/verification.js';
import { hasGenerator, withGenerator } from '../../../core/versions.js';
import type { Game } from '../../game.js';
import { wordsOf } from '../../kernel/game.js';
import { isSummary, type RivalResult } from '../../kernel/options/runInfo.js';
import { fetchRules } from '../../kernel/page/Code.js';
import { waitFor, type Task } from '../../kernel/Slicer.js';
import type { Translate } from '../../kernel/texts/text.js';
import { AT_ODDS, FIELD } from './address.js';
import { decodeLink } from './linkCode.js';
import { actionsIn, type LinkContent, type RankedLinkContent } from './linkContent.js';
import { isNextLevel, rivalFrom, rivalOf, type Rival } from './rival.js';

type LinkedGame<G extends GameTypes> = Pick<Game<G>, 'rules' | 'racing' | 'judge' | 'words'>;

/** What generating one level is reckoned to cost, in the verifier's steps. */
const LEVEL_STEPS = 24_000;

const ANY_TEXT: Translate = Object.assign((key: string) => key, { number: String });

function checkCost<G extends GameTypes>({ rules, definition, entries }: Recording<G>): void {
  let steps = 0;
  for (const entry of entries) steps += isNextLevel(rules, entry) ? LEVEL_STEPS : costOf(rules, definition, entry);
  if (steps > DEFAULT_MAX_STEPS) refuse(FIELD, `needs more work than the limit of ${DEFAULT_MAX_STEPS} steps`);
}

/** Plays as far as the last change of level, to put the levels back into the log. It leaves the checking to `rivalFrom`. */
function* withLevels<G extends GameTypes>(game: LinkedGame<G>, recording: Recording<G>): Job<Recording<G>> {
  const { rules, definition } = recording;
  const entries = [...recording.entries];
  const last = entries.findLastIndex((entry) => isNextLevel(rules, entry));
  const run = Run.on(rules, definition);
  for (let i = 0; i <= last; i++) {
    if (isNextLevel(rules, entries[i])) {
      // The game knows today's generator alone. Under any other, the run's own rules fill the level in.
      const job = rules === game.rules ? game.racing?.generateLevel?.(run.sim) : undefined;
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
function readClaim<G extends GameTypes>(game: LinkedGame<G>, result: RivalResult): RivalResult {
  const figures = isSummary(result) ? [result.score, ...meritOf(game.rules, result)] : [NaN];
  if (!figures.every(Number.isSafeInteger) || !isWhole(result.durationMs, 0, MAX_GAME_MS))
    refuse(FIELD, 'has no score');
  // Whatever cannot be put into words must throw now, and not in a render.
  wordsOf(game, ANY_TEXT, result);
  return result;
}

function rankedRival<G extends GameTypes>(game: LinkedGame<G>, { daily, result, name }: RankedLinkContent): Rival<G> {
  const date = readDate(`${daily.date}`) ?? refuse(FIELD, 'has no date');
  return rivalOf({ course: { date, table: `${daily.table}` }, result: readClaim(game, result) }, name);
}

/** `suitsHost` is asked before any slow work. Whatever this throws means that the link cannot be used. */
export function* openLink<G extends GameTypes>(
  game: LinkedGame<G>,
  code: string,
  suitsHost: (inputs: Fields) => boolean,
): Task<Rival<G>> {
  const current = game.rules;
  const content = (yield* waitFor(decodeLink(code))) as LinkContent | RankedLinkContent;
  if ('daily' in content) return rankedRival(game, content);
  const { generator, inputs, result, name } = content;
  const header = { format: FORMAT, game: current.game, rules: content.rules, generator };
  yield* fetchRules(current, inputs, header);
  const ownRules = readRules(current, content.rules, FIELD);
  if (!hasGenerator(ownRules, generator)) refuse(FIELD, 'is from a newer release', 'future-format');
  const rules = withGenerator(ownRules, generator);
  const options = rules.options(inputs);
  if (!suitsHost(inputs)) refuse(FIELD, 'was played with other options than this page has set', AT_ODDS);

  const definition = yield* rules.generate(options);
  const envelope = { ...header, options, definition, actions: actionsIn(content), result };
  yield* fetchRules(current, options, envelope);
  const course = { ...readRecording(current, envelope, FIELD), inputs };
  if (!content.moves) return rivalOf({ course, result: readClaim(game, result as RivalResult) }, name);
  checkCost(course);
  const rival = yield* rivalFrom(game, { ...(yield* withLevels(game, course)), inputs }, name);
  return { ...rival, clip: content.clip && { from: content.clip.from, to: content.clip.to } };
}
