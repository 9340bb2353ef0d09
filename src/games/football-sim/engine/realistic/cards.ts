import { record } from '../match/events.js';
import { replace, setAbilities } from '../match/squad.js';
import type { Match, Player } from '../match/state.js';

/** The fewest that may play, so nobody is sent off from a side of this many. */
const FEWEST_PLAYERS = 7;
const CARD_LOST_S = 15;

/** The player furthest forward takes over the empty place. In goal, he makes way for a keeper if the bench has one. */
function sendOff(match: Match, player: Player): void {
  const { side } = player;
  const cover = side.squad[side.squad.length - 1];
  const inGoal = player === side.keeper;
  side.totals.redCards++;
  record(match, 'card', player, { card: 'red' });
  side.squad = side.squad.slice(0, -1).map((other) => (other === player ? cover : other));
  if (match.features.managers) cover.role = player.role;
  cover.job = player.job;
  cover.depth = player.depth;
  cover.lane = player.lane;

  match.players = match.sides.flatMap(({ squad }) => squad);
  side.chaser = side.steered = null;
  if (inGoal) cover.role = 'goalkeeper';
  if (match.features.managers) setAbilities(match, cover);
  if (inGoal) replace(match, cover);
}

/** Shows a card. A second yellow is followed by a red. */
export function book(match: Match, player: Player, card: 'yellow' | 'red'): void {
  const off = card === 'red' || player.booked;
  player.cardDue = false;
  if (off && player.side.squad.length <= FEWEST_PLAYERS) return;
  match.lostTime += CARD_LOST_S;
  if (card === 'yellow') {
    player.side.totals.yellowCards++;
    player.booked = true;
    record(match, 'card', player, { card });
  }
  if (off) sendOff(match, player);
}

/** Shows the cards that an advantage put off. */
export function showDueCards(match: Match): void {
  for (const player of match.players) if (player.cardDue) book(match, player, 'yellow');
}
