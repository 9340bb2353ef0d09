import { Match, Player, type Side } from './state.js';

const { assign } = Object;

function copySide(side: Side, from: Side): void {
  const { counts, touches, sumX, sumY } = from.network;
  assign(side, from, {
    rival: side.rival,
    totals: assign(side.totals, from.totals),
    pad: assign(side.pad, from.pad),
    plan: assign(side.plan, from.plan),
    network: { counts: [...counts], touches: [...touches], sumX: [...sumX], sumY: [...sumY] },
  });
}

/** A match that goes on exactly as `from` would, and shares nothing with it that either may change. */
export function copy(from: Match): Match {
  const match = new Match(from.definition, from.play);
  const { sides } = match;
  const twinSide = (side: Side) => sides[from.sides.indexOf(side)];
  // Made on demand, since the last to touch the ball may have been sent off.
  const twins = new Map<Player, Player>();
  function twin(player: Player): Player {
    const side = twinSide(player.side);
    const made = twins.get(player) ?? assign(new Player(side, player.sheet), player, { side });
    twins.set(player, made);
    return made;
  }
  const twinIfAny = (player: Player | null) => player && twin(player);

  for (const old of from.sides) {
    const side = twinSide(old);
    copySide(side, old);
    side.squad = old.squad.map(twin);
    side.steered = twinIfAny(old.steered);
    side.chaser = twinIfAny(old.chaser);
  }
  return assign(match, from, {
    sides,
    players: from.players.map(twin),
    ball: assign(match.ball, from.ball),
    spot: assign(match.spot, from.spot),
    scrum: assign(match.scrum, from.scrum),
    random: assign(match.random, from.random),
    events: [...from.events],
    attack: twinSide(from.attack),
    toucher: twin(from.toucher),
    carrier: twinIfAny(from.carrier),
    receiver: twinIfAny(from.receiver),
    shooter: twinIfAny(from.shooter),
    offender: twinIfAny(from.offender),
  });
}
