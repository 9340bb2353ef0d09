// All that can be decided about a run without the database. It runs in a worker.
import { actionOf, isAdvance, type Entry } from '../../../src/core/entries.js';
import { InputError } from '../../../src/core/InputError.js';
import type { Job } from '../../../src/core/job.js';
import { isObject, own, type Fields } from '../../../src/core/json.js';
import { meritOf, type Ranked } from '../../../src/core/merit.js';
import { readEnvelope, readRecording } from '../../../src/core/replay.js';
import type { GameTypes, Rules, Summary } from '../../../src/core/types.js';
import { verifyAmong } from '../../../src/core/verification.js';
import { rulesOfVersion } from '../../../src/core/versions.js';
import type { RankBy } from '../database/tables.js';
import { GAMES } from '../games/index.js';
import { importGame } from '../games/outside.js';
import type { RankedGame } from '../games/RankedGame.js';
import { deny, Refusal, type RefusalCode } from '../refusals.js';
import { sortKeyOf } from '../sortKey.js';
import { pausesIn } from './copies.js';
import { hashOfLog } from './hash.js';

export interface Claim {
  game: string;
  /** Where the rules are, if the game is not built in. */
  module?: string;
  options: Fields;
  /** The request's JSON. Text crosses to a worker faster than the objects in it. */
  body: string;
  rankBy: RankBy;
  /** The version of the rules under which the day began. */
  oldestRules: number;
  /** From ticket to finish, as the player has it. */
  elapsedMs?: number;
  /** From ticket to arrival. */
  ticketAgeMs: number;
  maxSteps: number;
}

export interface VerifiedRun extends Pick<Summary, 'outcome' | 'score' | 'stats'> {
  timeMs: number;
  sortKey: string;
  logHash: string;
  inputsHash: string;
  pauses: number[];
  isDistinctive: boolean;
  /** The replay's text, without any field that the sender added. */
  replay: string;
}

export type Judgement = { run: VerifiedRun } | { refusal: RefusalCode; detail?: string };

/** The player's clock may run a little fast, and two of our processes may disagree a little. */
const CLOCK_DRIFT = 1.002;
const CLOCK_SLACK_MS = 250;
/** A pause counts for no more than this towards a person's pace, so that waiting first excuses no burst of inputs. */
const LONGEST_COUNTED_PAUSE_MS = 2000;
const MAX_KEPT_PAUSES = 100;
const MAX_CACHED_DEFINITIONS = 64;

/** The verifier's reasons that a player can act on. The rest are `bad-replay`. */
const REFUSAL_FOR: Record<string, RefusalCode> = {
  'too-costly': 'too-costly',
  'wrong-game': 'wrong-options',
  'wrong-options': 'wrong-options',
  'old-rules': 'wrong-version',
  'other-generator': 'wrong-version',
  'future-format': 'wrong-version',
};

const definitions = new Map<string, object>();

/** Everybody plays the same game each day, and generating it may cost far more than playing it. */
function withCachedDefinitions(rules: Rules<GameTypes>): Rules<GameTypes> {
  function* generate(options: GameTypes['options']): Job<object> {
    const key = JSON.stringify([rules.game, rules.version, options]);
    if (definitions.size > MAX_CACHED_DEFINITIONS) definitions.clear();
    if (!definitions.has(key)) definitions.set(key, yield* rules.generate(options));
    return definitions.get(key)!;
  }
  return { ...rules, generate };
}

const exceeds = (ms: number, limitMs: number) => ms > limitMs * CLOCK_DRIFT + CLOCK_SLACK_MS;

/** The time that ranks the run: no less than its replay's, and no more than we have measured. */
function timeOf(entries: Entry[], { ticketAgeMs, elapsedMs = ticketAgeMs }: Claim): number {
  const playedMs = entries.filter(isAdvance).reduce((sum, ms) => sum + ms, 0);
  const detail = `the replay has ${playedMs} ms, elapsedMs is ${elapsedMs}, and the ticket is ${ticketAgeMs} ms old`;
  if (exceeds(playedMs, ticketAgeMs) || exceeds(elapsedMs, ticketAgeMs)) deny('too-much-time', { detail });
  if (exceeds(playedMs, elapsedMs)) deny('wrong-time', { detail });
  return Math.min(Math.max(elapsedMs, playedMs), ticketAgeMs);
}

/** The day's options, with the player's own choice of any that the day leaves open. */
function optionsFor({ openWhenTimed = [] }: RankedGame, fixed: Fields, played: unknown): Fields {
  const chosen = Object.entries(isObject(played) ? played : {}).filter(([name]) => openWhenTimed.includes(name));
  return { ...Object.fromEntries(chosen), ...fixed };
}

/** By time, a loss is no better for having come sooner. */
function meritOn(rankBy: RankBy, { rules }: RankedGame, result: Ranked): number[] {
  if (rankBy === 'score') return meritOf(rules, result);
  return result.outcome === 'won' ? [1, -result.durationMs] : [0, 0];
}

function checkPace(game: RankedGame, definition: object, entries: Entry[], hasWon: boolean): void {
  // The end stands as one more input, so that the time after the last counts too.
  const pauses = pausesIn([...entries, 'end']);
  const busyMs = pauses.reduce((sum, ms) => sum + Math.min(ms, LONGEST_COUNTED_PAUSE_MS), 0);
  const winMs = hasWon ? (game.fastestWinMs?.(definition) ?? 0) : 0;
  const leastMs = Math.max(winMs, (pauses.length - 1) * game.msPerInput);
  if (busyMs >= leastMs) return;
  deny('too-fast', { detail: `the replay's inputs take ${busyMs} ms, and a person needs ${leastMs} ms` });
}

function verify(game: RankedGame, claim: Claim): VerifiedRun {
  const { game: tag, body, rankBy, maxSteps } = claim;
  const envelope = readEnvelope((JSON.parse(body.trim()) as Fields).replay, 'replay');
  const { definition, entries, generator, rules: played } = readRecording(game.rules, envelope, 'replay');
  const rules = rulesOfVersion(game.rules, Math.max(played.version, claim.oldestRules)) ?? game.rules;
  // This comes first so that a long replay costs its sender the wait.
  const timeMs = timeOf(entries, claim);
  const options = optionsFor(game, claim.options, envelope.options);

  const limits = { maxSteps, currentRules: true };
  const verdict = verifyAmong([withCachedDefinitions(rules)], envelope, { ...options, game: tag }, limits);
  if (!verdict.ok) deny(own(REFUSAL_FOR, verdict.reason) ?? 'bad-replay', { detail: verdict.message });
  const { outcome, score, stats } = verdict;
  const actions = entries.filter((entry) => !isAdvance(entry)).map((entry) => actionOf(rules, entry));
  if (verdict.assisted || actions.some((action) => game.isShortcut?.(action))) deny('assisted');
  if (outcome === 'abandoned' && !(score && game.ranksQuitRuns?.(definition))) deny('unfinished');
  checkPace(game, definition, entries, outcome === 'won');
  // Packed anew, so that a copy cannot pass by spelling an input another way.
  const inputs = actions.map((action) => rules.pack(action));

  const head = { format: envelope.format, game: tag, rules: verdict.rules, generator };
  return {
    outcome,
    score,
    stats,
    timeMs,
    sortKey: sortKeyOf(meritOn(rankBy, game, { outcome, score, stats, durationMs: timeMs })),
    logHash: hashOfLog(entries),
    inputsHash: hashOfLog(inputs),
    pauses: pausesIn(entries).slice(0, MAX_KEPT_PAUSES),
    isDistinctive: !!game.isDistinctive?.(definition, inputs),
    replay: JSON.stringify({ ...head, options, definition, actions: entries, result: { outcome, score } }),
  };
}

/** A refusal is returned and not thrown, since an error loses its fields on the way out of a worker. */
export default async function judge(claim: Claim): Promise<Judgement> {
  try {
    const game = own(GAMES, claim.game) ?? (claim.module && (await importGame(claim.module, claim.game)));
    return { run: verify(game || deny('wrong-options', { detail: 'the board has another game now' }), claim) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.code, detail: error.extras.detail };
    if (!(error instanceof InputError)) throw error;
    return { refusal: own(REFUSAL_FOR, error.code) ?? 'bad-replay', detail: error.message };
  }
}
