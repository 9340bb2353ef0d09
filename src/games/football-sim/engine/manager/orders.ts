// A manager's orders: how they are checked and carried out. Each returns the reason if it refuses.
import { record } from '../match/events.js';
import { enlist } from '../match/squad.js';
import type { Match, Side } from '../match/state.js';
import { isBeforeKickOff } from '../readings.js';
import type { Order, PlayerSheet } from '../types.js';
import { arrange, changeFormation } from './arrange.js';
import { changesLeft, substitutesOf } from './benches.js';
import { makePendingChanges } from './changes.js';

type OrderOf<Kind> = Extract<Order, { kind: Kind }>;

const playerOf = ({ squad }: Side, number: number) => squad.find(({ sheet }) => sheet.number === number);

/** Why a player who was on the team sheet can take no more part, if that is so. */
function whyGone({ events }: Match, side: Side, number: number): string | undefined {
  const own = events.filter(({ team }) => team === side.id);
  if (own.some((event) => event.card === 'red' && event.number === number)) return 'sent-off';
  const isListed = (sheet: PlayerSheet) => sheet.number === number;
  const isLeaving = side.pending.some(({ off }) => isListed(off));
  const hasLeft = side.team.players.some(isListed) && !side.bench.some(isListed) && !playerOf(side, number);
  return isLeaving || hasLeft ? 'replaced' : undefined;
}

function orderSubstitution(match: Match, side: Side, order: OrderOf<'substitute'>): string | undefined {
  if (!changesLeft(side)) return 'no-changes-left';
  const off = playerOf(side, order.off)?.sheet;
  const on = substitutesOf(side).find(({ number }) => number === order.on);
  const gone = whyGone(match, side, order.off) ?? whyGone(match, side, order.on);
  if (gone) return gone;
  if (!off) return 'not-on-pitch';
  if (!on) return 'not-on-bench';
  side.pending = [...side.pending, { off, on }];
  if (match.phase !== 'play') makePendingChanges(match, side);
  return undefined;
}

function changeTactics(match: Match, side: Side, order: OrderOf<'tactics'>): undefined {
  const { formation = side.formation } = order;
  const { pressing = side.tactics.pressing, lineHeight = side.tactics.lineHeight } = order;
  const { directness = side.tactics.directness } = order;
  side.tactics = { pressing, lineHeight, directness };
  changeFormation(match, side, formation);
  if (isBeforeKickOff(match)) rewriteTeamSheet(side);
  else record(match, 'tactics', undefined, { team: side.id, formation });
  return undefined;
}

/** Before the kick-off, the side's choices are its team sheet. */
function rewriteTeamSheet(side: Side): void {
  const { team, squad, bench, formation, tactics } = side;
  const players = [...squad.map(({ sheet }) => sheet), ...bench];
  squad.forEach((player, place) => (player.place = place));
  side.team = {
    ...team,
    formation,
    tactics,
    players: [...players, ...team.players.filter((sheet) => !players.includes(sheet))],
  };
}

/** Takes from a list one item for each number, or returns the first number that it lacks. */
function pick<T>(from: readonly T[], numbers: number[], numberOf: (item: T) => number): T[] | number {
  const picked: T[] = [];
  for (const number of numbers) {
    const item = from.find((each) => numberOf(each) === number && !picked.includes(each));
    if (!item) return number;
    picked.push(item);
  }
  return picked;
}

function pickEleven(match: Match, side: Side, numbers: number[]): string | undefined {
  const available = [...side.squad.map(({ sheet }) => sheet), ...side.bench];
  const eleven = pick(available, numbers, ({ number }) => number);
  if (typeof eleven === 'number') return whyGone(match, side, eleven) ?? 'not-in-squad';
  side.squad.forEach((player, i) => enlist(match, player, eleven[i]));
  side.bench = available.filter((sheet) => !eleven.includes(sheet));
  rewriteTeamSheet(side);
  return undefined;
}

function setLineup(match: Match, side: Side, { players }: OrderOf<'lineup'>): string | undefined {
  if (players.length !== side.squad.length) return 'bad-action';
  if (isBeforeKickOff(match) && !side.substitutions) return pickEleven(match, side, players);
  const order = pick(side.squad, players, ({ sheet }) => sheet.number);
  if (typeof order === 'number') return whyGone(match, side, order) ?? 'not-on-pitch';
  if (order[0] !== side.keeper && match.phase === 'play') return 'ball-in-play';
  arrange(match, side, order);
  return undefined;
}

export function giveOrder(match: Match, side: Side, order: Order): string | undefined {
  if (match.shootOut) return 'shoot-out';
  if (order.kind === 'substitute') return orderSubstitution(match, side, order);
  return order.kind === 'tactics' ? changeTactics(match, side, order) : setLineup(match, side, order);
}
