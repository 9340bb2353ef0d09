// A manager's orders as they are sent, and as the log holds them.
import { isWhole, type Json } from '../../../../core/json.js';
import { TEAM_SIZE } from '../match/state.js';
import { readFormation } from '../teams/formation.js';
import { NUMBERS, TACTICS } from '../teams/read.js';
import type { MatchAction, Order, Tactics, TeamId } from '../types.js';

const TACTIC_NAMES = Object.keys(TACTICS) as (keyof Tactics)[];

export const isOrder = (action: MatchAction): action is Order =>
  action.kind === 'substitute' || action.kind === 'tactics' || action.kind === 'lineup';

const isShirt = (value: unknown): boolean => isWhole(value, 0, NUMBERS - 1);

function readTactics(order: Extract<Order, { kind: 'tactics' }>): Order {
  const read: Order = { kind: 'tactics', team: order.team };
  if (order.formation != null) read.formation = readFormation(order.formation, 'formation').join('-');
  for (const name of TACTIC_NAMES) if (order[name] != null) read[name] = TACTICS[name](order[name], name);
  return read;
}

/** The order with its values in their one spelling, as `teams` reads them, or `undefined` if it is malformed. */
export function readOrder(order: Order): Order | undefined {
  if (order.kind === 'substitute') return isShirt(order.off) && isShirt(order.on) ? order : undefined;
  if (order.kind === 'lineup') {
    const { players } = order;
    return Array.isArray(players) && players.length <= TEAM_SIZE && players.every(isShirt) ? order : undefined;
  }
  try {
    return readTactics(order);
  } catch {
    return undefined;
  }
}

export function packOrder(order: Order): Json[] {
  const head = [order.kind, order.team ?? null];
  if (order.kind === 'substitute') return [...head, order.off, order.on];
  if (order.kind === 'lineup') return [...head, ...order.players];
  return [...head, order.formation ?? null, ...TACTIC_NAMES.map((name) => order[name] ?? null)];
}

/** `readOrder` checks the result before it is played. */
export function unpackOrder([kind, id, ...values]: Json[]): Order {
  const team = id as TeamId;
  const [first, ...numbers] = values as number[];
  if (kind === 'substitute') return { kind, team, off: first, on: numbers[0] };
  if (kind === 'lineup') return { kind, team, players: values as number[] };
  const [pressing, lineHeight, directness] = numbers;
  if (kind !== 'tactics') throw new Error('bad-action');
  return { kind, team, formation: values[0] as string, pressing, lineHeight, directness };
}
