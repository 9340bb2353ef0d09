import { InputError, messageOf, refuse, show } from './InputError.js';
import { isObject, isWhole, readJson, sameJson, type Fields } from './json.js';
import { MAX_GAME_MS, MAX_SAVE_MB } from './limits.js';
import type { GameTypes, Packed, Rules } from './types.js';
import { rulesOfVersion, withGenerator } from './versions.js';

export const FORMAT = 1;

/** A number is an advance; anything else is an action that the game's rules packed. */
export type Entry = number | Packed;

/** Stands first in the log of a run that had an aid, where no undo reaches it. */
export const AID_MARK = true;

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

/** What must be awaited before `readRecording` can read this envelope: nothing, unless its rules have to be fetched. */
export function fetchRulesFor<G extends GameTypes>(current: Rules<G>, envelope: Fields): Promise<void> | undefined {
  const version = envelope.rules;
  if (envelope.game !== current.game || !isWhole(version, 1, current.version)) return undefined;
  return rulesOfVersion(current, version) ? undefined : current.fetchOlderRules?.(version);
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
  const entries: unknown[] = actions.slice(+aided);
  let time = 0;
  entries.forEach((entry, i) => {
    if (isWhole(entry, 1, Infinity)) time += entry;
    else if (typeof entry !== 'string' && !Array.isArray(entry)) refuse(field, `action ${i + 1} is ${show(entry)}`);
  });
  if (time > MAX_GAME_MS) refuse(field, 'is longer than the limit of 24 hours of game time', 'too-long');

  let definition: G['definition'];
  try {
    definition = rules.validate(envelope.definition);
  } catch (error) {
    throw new InputError(field, `has a bad definition (${messageOf(error)})`, 'bad-definition');
  }
  // Only the options that are there: a later release may know more of them.
  const actual: Fields = rules.optionsOf(definition);
  const edited = Object.keys(options).find((name) => !sameJson(options[name], actual[name]));
  if (edited !== undefined)
    refuse(field, `has an option ${show(edited)} that its definition does not`, 'bad-definition');
  return { field, envelope, rules, generator, current, definition, entries: entries as Entry[], aided };
}

export const actionOf = <G extends GameTypes>(rules: Rules<G>, entry: Entry): G['action'] =>
  typeof entry === 'number' ? ({ kind: 'advance', ms: entry } as G['action']) : rules.unpack(entry);

export const costOf = <G extends GameTypes>(rules: Rules<G>, definition: G['definition'], entry: Entry): number =>
  rules.cost?.(actionOf(rules, entry), definition) ?? 1;

export const copySim = <G extends GameTypes>(rules: Rules<G>, sim: G['sim']): G['sim'] => rules.copy?.(sim) ?? sim;

/** Plays an entry that has been accepted before. */
export const playEntry = <G extends GameTypes>(rules: Rules<G>, sim: G['sim'], entry: Entry): G['sim'] =>
  rules.ended(sim) ? sim : (rules.step(sim, actionOf(rules, entry)) as G['sim']);

/** The most work, in steps, between two yields of a job that plays a log. */
export const SLICE_STEPS = 400;

/** Cuts an advance into parts that each fit in a slice. */
export function* slicesOf<G extends GameTypes>(rules: Rules<G>, definition: G['definition'], entry: Entry) {
  if (typeof entry !== 'number') return void (yield entry);
  const size = Math.ceil(entry / Math.ceil(costOf(rules, definition, entry) / SLICE_STEPS || 1));
  for (let left = entry; left > 0; left -= size) yield Math.min(size, left);
}
