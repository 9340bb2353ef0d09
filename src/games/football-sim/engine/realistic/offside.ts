import type { Match, Player, Side } from '../match/state.js';

/** Nobody is offside from these restarts. */
export const isOffsideWaived = ({ phase }: Match): boolean =>
  phase === 'throw-in' || phase === 'corner' || phase === 'goal-kick';

/** The halfway line, the ball or the second-last opponent, whichever is furthest forward for a side. */
export function offsideLine({ ball }: Match, side: Side): number {
  const { squad } = side.rival;
  let last = 0;
  let second = 0;
  for (let i = 0; i < squad.length; i++) {
    const forward = squad[i].x * side.dir;
    second = Math.max(second, Math.min(last, forward));
    last = Math.max(last, forward);
  }
  return Math.max(second, ball.x * side.dir);
}

/** Notes who of a player's team-mates stands offside as he plays the ball. A deflection or a save changes nothing. */
export function noteOffsides(match: Match, player: Player): void {
  const { side } = player;
  const line = isOffsideWaived(match) ? Infinity : offsideLine(match, side);
  for (const other of match.players) {
    other.offside = other.side === side && other !== player && other.x * side.dir > line;
  }
}
