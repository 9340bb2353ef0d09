import { InputError, messageOf, refuse, show } from './InputError.js';
import { finish } from './job.js';
import { isObject, sameJson, type Fields } from './json.js';
import { kebab } from './options.js';
import { actionOf, costOf, readEnvelope, readRecording, type Entry, type Recording } from './replay.js';
import { Run } from './Run.js';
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
  | 'other-generator'
  | 'wrong-options'
  | 'action-refused'
  | 'result-mismatch';

export type Verdict =
  ({ ok: true; game: string } & Omit<Summary, 'reason'>) | { ok: false; reason: VerifyFailure; message: string };

/** A game and the options that the run must have been played with. An omitted option means its default. */
export interface Expected {
  game: string;
  [option: string]: unknown;
}

export interface VerifyLimits {
  /** The most work to do, in steps of about 5 µs. */
  maxSteps?: number;
}

export const DEFAULT_MAX_STEPS = 2_000_000;

function checkCost<G extends GameTypes>(rules: Rules<G>, { definition, entries }: Recording<G>, maxSteps: number) {
  let steps = 0;
  for (const [i, entry] of entries.entries()) {
    try {
      steps += costOf(rules, definition, entry);
    } catch (error) {
      refuse('replay', `action ${i + 1} cannot be read (${messageOf(error)})`, 'action-refused');
    }
    if (!(steps <= maxSteps)) refuse('replay', `needs more work than the limit of ${maxSteps} steps`, 'too-costly');
  }
}

/** Checks the first definition at once, and returns the check for each later level. */
function expectOptions<G extends GameTypes>(rules: Rules<G>, recording: Recording<G>, given: Fields) {
  const { generator } = recording.envelope;
  if (generator !== rules.generator) {
    refuse('replay', `comes from generator ${show(generator)}; this release has ${rules.generator}`, 'other-generator');
  }
  const actual: Fields = rules.optionsOf(recording.definition);
  let options: G['options'];
  try {
    // The default seed is a fresh one, which is to say any.
    options = rules.options({ ...given, seed: given.seed ?? actual.seed });
  } catch (error) {
    refuse('expected', messageOf(error), 'bad-expected');
  }
  const wanted: Fields = options;
  const other = Object.keys({ ...wanted, ...actual }).find((name) => !sameJson(wanted[name], actual[name]));
  if (other) {
    const [played, asked] = [actual[other], wanted[other]].map((value) =>
      value === undefined ? 'unset' : show(value),
    );
    // Two boards, say, are each only "an object".
    const difference =
      played === asked ? `a different value for ${kebab(other)}` : `${kebab(other)} ${played}, not ${asked}`;
    refuse('replay', `was played with ${difference}`, 'wrong-options');
  }
  const notGenerated = (what: string) =>
    refuse('replay', `has ${what} that these options do not give`, 'wrong-options');
  if (!sameJson(finish(rules.generate(options)), recording.definition)) notGenerated('a definition');

  return (sim: G['sim'], entry: Entry) => {
    const { kind } = actionOf(rules, entry) ?? {};
    const level = kind === 'next-level' && rules.prepare?.(sim, { kind });
    if (level && !sameJson(rules.pack(level), entry)) notGenerated('a level');
  };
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
    const rules =
      games.find((candidate) => candidate.game === game) ??
      refuse('replay', `is for the unknown game ${show(game)}`, 'wrong-game');
    const recording = readRecording(rules, envelope, 'replay');
    checkCost(rules, recording, limits?.maxSteps ?? DEFAULT_MAX_STEPS);
    const checkLevel = expected ? expectOptions(rules, recording, options) : undefined;
    const { reason, ...summary } = finish(Run.from(rules, recording, checkLevel)).summary();
    return { ok: true, game: rules.game, ...summary };
  } catch (error) {
    const reason = error instanceof InputError ? (error.code as VerifyFailure) : 'malformed';
    return { ok: false, reason, message: messageOf(error) };
  }
}
