// The entries of a run's log: what each stands for, and what it costs to play.
import { SLICE_STEPS } from './job.js';
import type { GameTypes, Packed, Rules } from './types.js';

/** A number is an advance; anything else is an action that the game's rules packed. */
export type Entry = number | Packed;

export const isAdvance = (entry: Entry | undefined): entry is number => typeof entry === 'number';

export const actionOf = <G extends GameTypes>(rules: Rules<G>, entry: Entry): G['action'] =>
  isAdvance(entry) ? ({ kind: 'advance', ms: entry } as G['action']) : rules.unpack(entry);

/** In steps. Reading an entry is work however little it does, so none costs less than one. */
export const costOf = <G extends GameTypes>(rules: Rules<G>, definition: G['definition'], entry: Entry): number =>
  Math.max(1, rules.cost?.(actionOf(rules, entry), definition) ?? 1);

export const copySim = <G extends GameTypes>(rules: Rules<G>, sim: G['sim']): G['sim'] => rules.copy?.(sim) ?? sim;

/** Plays an entry that has been accepted before. */
export const playEntry = <G extends GameTypes>(rules: Rules<G>, sim: G['sim'], entry: Entry): G['sim'] =>
  rules.ended(sim) ? sim : (rules.step(sim, actionOf(rules, entry)) as G['sim']);

/** An entry in parts that each fit in a slice. Only an advance can be cut. */
export function* slicesOf<G extends GameTypes>(
  rules: Rules<G>,
  definition: G['definition'],
  entry: Entry,
): Generator<Entry> {
  if (!isAdvance(entry)) {
    yield entry;
    return;
  }
  const count = Math.ceil(costOf(rules, definition, entry) / SLICE_STEPS);
  const sliceMs = Math.ceil(entry / count);
  for (let left = entry; left > 0; left -= sliceMs) yield Math.min(sliceMs, left);
}
