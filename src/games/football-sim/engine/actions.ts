// A person's inputs: how they are checked, played and logged.
import { sameJson } from '../../../core/json.js';
import { clamp } from '../../../core/math.js';
import type { Packed } from '../../../core/types.js';
import { BUTTONS, isHeld } from './buttons.js';
import { isOrder, packOrder, readOrder, unpackOrder } from './manager/log.js';
import { giveOrder } from './manager/orders.js';
import { press } from './match/person.js';
import type { Match, Side } from './match/state.js';
import type { MatchAction, Order } from './types.js';

type Input = Exclude<MatchAction, { kind: 'advance' } | Order>;

/** A stick's axis has this many steps to each side. */
const STEPS = 4;

/** The team's initial, then a digit for each axis of a stick, or `+` or `-` and the number of a button. */
const PACKED = /^([ha])([\d+-])(\d)$/;

const quantise = (axis: number): number =>
  Number.isFinite(axis) ? Math.round(clamp(axis, -1, 1) * STEPS) / STEPS + 0 : NaN;

const sideFor = (match: Match, { team }: Input): Side | undefined =>
  match.sides.find((side) => side.human && side.id === (team ?? side.id));

const managedSide = (match: Match, { team }: Order): Side | undefined =>
  match.sides.find((side) => side.managed && side.id === (team ?? side.id));

function prepareOrder(match: Match, given: Order): Order | null {
  const side = managedSide(match, given);
  const order = readOrder(given);
  if (!side || !order) return given;
  const { kind, team, ...settings } = order;
  const current = { formation: side.formation, ...side.tactics };
  return kind === 'tactics' && sameJson({ ...current, ...settings }, current) ? null : { ...order, team: side.id };
}

function playOrder(match: Match, given: Order): string | undefined {
  const side = managedSide(match, given);
  const order = readOrder(given);
  if (!order) return 'bad-action';
  return side ? giveOrder(match, side, order) : 'not-controlled';
}

function isValid(input: Input): boolean {
  if (input.kind === 'stick') return quantise(input.x) === input.x && quantise(input.y) === input.y;
  return input.kind === 'button' && BUTTONS.includes(input.button) && typeof input.down === 'boolean';
}

export function prepare(match: Match, action: MatchAction): MatchAction | null {
  if (action.kind === 'advance') return action;
  if (isOrder(action)) return prepareOrder(match, action);
  const side = sideFor(match, action);
  if (!side) return action;
  if (action.kind === 'stick') {
    const [x, y] = [action.x, action.y].map(quantise);
    return x === side.pad.x && y === side.pad.y ? null : { ...action, team: side.id, x, y };
  }
  return isValid(action) && isHeld(side.pad, action.button) === action.down ? null : { ...action, team: side.id };
}

export function play(match: Match, input: Input | Order): string | undefined {
  if (isOrder(input)) return playOrder(match, input);
  if (!isValid(input)) return 'bad-action';
  const side = sideFor(match, input);
  if (!side) return 'not-controlled';
  if (input.kind === 'button') press(match, side, input.button, input.down);
  else {
    side.pad.x = input.x;
    side.pad.y = input.y;
  }
  return undefined;
}

export function pack(action: MatchAction): Packed {
  if (isOrder(action)) return packOrder(action);
  const input = action as Input;
  const team = input.team === 'home' ? 'h' : 'a';
  if (input.kind === 'stick') return `${team}${(input.x + 1) * STEPS}${(input.y + 1) * STEPS}`;
  return `${team}${input.down ? '+' : '-'}${BUTTONS.indexOf(input.button)}`;
}

export function unpack(packed: Packed): MatchAction {
  if (Array.isArray(packed)) return unpackOrder(packed);
  const [, initial, first, second] = PACKED.exec(packed) ?? [];
  const team = initial === 'h' ? 'home' : 'away';
  if (first === '+' || first === '-') {
    return { kind: 'button', team, button: BUTTONS[Number(second)], down: first === '+' };
  }
  return { kind: 'stick', team, x: Number(first) / STEPS - 1, y: Number(second) / STEPS - 1 };
}
