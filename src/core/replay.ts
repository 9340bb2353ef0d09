import type { Entry } from './entries.js';
import { AID_MARK, FORMAT } from './format.js';
import { InputError, messageOf, refuse, show } from './InputError.js';
import { isObject, isWhole, readJson, sameJson, type Fields } from './json.js';
import { MAX_GAME_MS, MAX_SAVE_MB } from './limits.js';
import type { GameTypes, Rules, Summary } from './types.js';
import { rulesOfVersion, withGenerator } from './versions.js';

export type { Entry };

/** A save or replay whose envelope and definition are checked, and whose actions have yet to be played. */
export interface Recording<G extends GameTypes> {
  field: string;
  envelope: Fields;
  /** The rules of the recording's own version, with its own generator. */
  rules: Rules<G>;
  generator: number;
  /** The game's current rules, which know every version. */
  current: Rules<G>;
  definition: G['definition'];
  entries: Entry[];
  aided: boolean;
}

/** Reads as much of a save or replay as needs no knowledge of its game. */
export function readEnvelope(input: unknown, field: string): Fields {
  const envelope = readJson(input, field, MAX_SAVE_MB);
  if (!isObject(envelope) || !isWhole(envelope.format, 1, Infinity)) {
    return refuse(field, `is not a ${field} of these games: it has no format number`);
  }
  if (envelope.format > FORMAT) {
    refuse(field, `has format ${envelope.format}, from a newer release; this one reads ${FORMAT}`, 'future-format');
  }
  return envelope;
}

/** The rules of the version that a recording or a definition names. */
export function readRules<G extends GameTypes>(current: Rules<G>, version: unknown, field: string): Rules<G> {
  const named = `has rules version ${show(version)}`;
  if (!isWhole(version, 1, Infinity)) return refuse(field, `${named}; this release plays ${current.version}`);
  if (version > current.version) refuse(field, `${named}; this release plays ${current.version}`, 'future-format');
  return rulesOfVersion(current, version) ?? refuse(field, `${named}, which is not loaded`, 'rules-not-loaded');
}

function readEntries(actions: unknown[], field: string): Entry[] {
  let ms = 0;
  actions.forEach((entry, i) => {
    if (isWhole(entry, 1, Infinity)) ms += entry;
    else if (typeof entry !== 'string' && !Array.isArray(entry)) refuse(field, `action ${i + 1} is ${show(entry)}`);
  });
  if (ms > MAX_GAME_MS) refuse(field, 'is longer than the limit of 24 hours of game time', 'too-long');
  return actions as Entry[];
}

function readDefinition<G extends GameTypes>(rules: Rules<G>, definition: unknown, field: string): G['definition'] {
  try {
    return rules.validate(definition);
  } catch (error) {
    throw new InputError(field, `has a bad definition (${messageOf(error)})`, 'bad-definition');
  }
}

/** Checks a save or replay under the rules of its own version, for which it asks the game's `current` rules. */
export function readRecording<G extends GameTypes>(current: Rules<G>, envelope: Fields, field: string): Recording<G> {
  const { game, actions, options, generator } = envelope;
  if (game !== current.game) refuse(field, `is for the game ${show(game)}, not "${current.game}"`, 'wrong-game');
  const ownVersion = readRules(current, envelope.rules, field);
  if (!isWhole(generator, 1, Infinity)) refuse(field, 'has no generator version');
  const rules = withGenerator(ownVersion, generator);
  if (!isObject(options) || !isObject(envelope.result) || !Array.isArray(actions)) {
    return refuse(field, 'lacks its options, actions or result');
  }

  const aided = actions[0] === AID_MARK;
  const entries = readEntries(aided ? actions.slice(1) : actions, field);
  const definition = readDefinition(rules, envelope.definition, field);
  // Only the options that are there: a later release may know more of them.
  const actual: Fields = rules.optionsOf(definition);
  const edited = Object.keys(options).find((name) => !sameJson(options[name], actual[name]));
  if (edited !== undefined) {
    refuse(field, `has an option ${show(edited)} that its definition does not`, 'bad-definition');
  }
  return { field, envelope, rules, generator, current, definition, entries, aided };
}

/** Refuses a recording whose actions came to another result than it claims. */
export function checkResult<G extends GameTypes>({ field, envelope }: Recording<G>, { outcome, score }: Summary): void {
  const claim = envelope.result as Fields;
  if (claim.outcome === outcome && claim.score === score) return;
  const claimed = `${show(claim.outcome)} with score ${show(claim.score)}`;
  refuse(field, `claims the result ${claimed}, but its actions give "${outcome}" with ${score}`, 'result-mismatch');
}
