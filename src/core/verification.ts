import { costOf } from './entries.js';
import { expectOptions } from './expectations.js';
import { InputError, messageOf, refuse, show } from './InputError.js';
import { finish } from './job.js';
import { isObject } from './json.js';
import { readEnvelope, readRecording, type Recording } from './replay.js';
import { runFrom } from './timeline.js';
import type { GameTypes, Rules, Summary } from './types.js';

export type VerifyFailure =
  | 'malformed'
  | 'too-large'
  | 'too-deep'
  | 'too-long'
  | 'too-costly'
  | 'future-format'
  | 'wrong-game'
  | 'bad-definition'
  | 'bad-expected'
  | 'old-rules'
  | 'other-generator'
  | 'wrong-options'
  | 'action-refused'
  | 'result-mismatch';

export type Verdict =
  | ({ ok: true; game: string; rules: number } & Omit<Summary, 'reason'>)
  | { ok: false; reason: VerifyFailure; message: string };

/** A game and the options that the run must have been played with. An omitted option means its default. */
export interface Expected {
  game: string;
  [option: string]: unknown;
}

export interface VerifyLimits {
  /** The most work to do, in steps of about 5 µs. Every entry of the log costs at least one. */
  maxSteps?: number;
  /** Refuses a run played under earlier rules, and holds `expected` to the current generator. */
  currentRules?: boolean;
}

export const DEFAULT_MAX_STEPS = 2_000_000;

function checkCost<G extends GameTypes>({ rules, definition, entries }: Recording<G>, maxSteps: number) {
  let steps = 0;
  for (const [i, entry] of entries.entries()) {
    try {
      steps += costOf(rules, definition, entry);
    } catch (error) {
      refuse('replay', `action ${i + 1} cannot be read (${messageOf(error)})`, 'action-refused');
    }
    // Written this way round so that a limit or a cost that is no number refuses.
    const affordable = steps <= maxSteps;
    if (!affordable) refuse('replay', `needs more work than the limit of ${maxSteps} steps`, 'too-costly');
  }
}

export function verifyAmong(
  games: readonly Rules<GameTypes>[],
  input: unknown,
  expected?: Expected,
  limits?: VerifyLimits,
): Verdict {
  try {
    const names = games.map((rules) => rules.game);
    if (expected != null && !(isObject(expected) && names.includes(expected.game))) {
      refuse('expected', `needs a game; use ${names.join(', ')}`, 'bad-expected');
    }
    const envelope = readEnvelope(input, 'replay');
    const { game = envelope.game, ...options } = expected ?? {};
    const current =
      games.find((candidate) => candidate.game === game) ??
      refuse('replay', `is for the unknown game ${show(game)}`, 'wrong-game');
    const recording = readRecording(current, envelope, 'replay');
    const { version } = recording.rules;
    const currentOnly = !!limits?.currentRules;
    if (currentOnly && version !== current.version) {
      refuse('replay', `was played under rules ${version}, not the current rules ${current.version}`, 'old-rules');
    }
    checkCost(recording, limits?.maxSteps ?? DEFAULT_MAX_STEPS);
    const checkLevel = expected ? expectOptions(recording, options, currentOnly) : undefined;
    const { reason, ...summary } = finish(runFrom(recording, checkLevel)).summary();
    return { ok: true, game: current.game, rules: version, ...summary };
  } catch (error) {
    const reason = error instanceof InputError ? (error.code as VerifyFailure) : 'malformed';
    return { ok: false, reason, message: messageOf(error) };
  }
}
