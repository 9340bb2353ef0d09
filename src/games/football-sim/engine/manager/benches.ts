import { MOST_CHANGES } from '../match/squad.js';
import type { Match, Side } from '../match/state.js';
import type { Bench, Both, PlayerSheet } from '../types.js';

export const changesLeft = ({ substitutions, pending }: Side): number =>
  Math.max(0, MOST_CHANGES - substitutions - pending.length);

/** Those on the bench who have not been told to get ready. */
export const substitutesOf = ({ bench, pending }: Side): PlayerSheet[] =>
  bench.filter((sheet) => !pending.some(({ on }) => on === sheet));

const benchOf = (side: Side): Bench => ({
  formation: side.formation,
  tactics: { ...side.tactics },
  substitutes: substitutesOf(side).map(({ number }) => number),
  pending: side.pending.map(({ off, on }) => ({ off: off.number, on: on.number })),
  changesLeft: changesLeft(side),
});

export const benchesOf = ({ sides }: Match): Both<Bench> => ({ home: benchOf(sides[0]), away: benchOf(sides[1]) });
