import { MOST_CHANGES, substitute } from '../match/squad.js';
import type { Match, Side } from '../match/state.js';
import { manageByComputer } from './computer.js';

export function makePendingChanges(match: Match, side: Side): void {
  for (const { off, on } of side.pending) {
    // Since the order, he may have been sent off, or his keeper may have been, which takes a change.
    const player = side.squad.find(({ sheet }) => sheet === off);
    if (player && side.bench.includes(on) && side.substitutions < MOST_CHANGES) substitute(match, player, on);
  }
  side.pending = [];
}

/** What a side's manager does when play stops. */
export function makeChanges(match: Match, side: Side): void {
  if (side.managed) makePendingChanges(match, side);
  else manageByComputer(match, side);
}
