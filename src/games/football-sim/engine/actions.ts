// A person's inputs: how they are checked, played and logged.
import { clamp } from '../../../core/math.js';
import type { Packed } from '../../../core/types.js';
import { BUTTONS, isHeld } from './buttons.js';
import { press } from './match/person.js';
import type { Match, Side } from './match/state.js';
import type { MatchAction } from './types.js';

type Input = Exclude<MatchAction, { kind: 'advance' }>;

/** A stick's axis has this many steps to each side. */
const STEPS = 4;

/** The team's initial, then a digit for each axis of a stick, or `+` or `-` and the number of a button. */
const PACKED = /^([ha])([\d+-])(\d)$/;

const quantise = (axis: number): number =>
  Number.isFinite(axis) ? Math.round(clamp(axis, -1, 1) * STEPS) / STEPS + 0 : NaN;

const sideFor = (match: Match, { team }: Input): Side | undefined =>
  match.sides.find((side) => side.human && side.id === (team ?? side.id));

function isValid(input: Input): boolean {
  if (input.kind === 'stick') return quantise(input.x) === input.x && quantise(input.y) === input.y;
  return input.kind === 'button' && BUTTONS.includes(input.button) && typeof input.down === 'boolean';
}

/** Names the team and rounds the stick. `null` if the input changes nothing. */
export function prepare(match: Match, action: MatchAction): MatchAction | null {
  if (action.kind === 'advance') return action;
  const side = sideFor(match, action);
  if (!side) return action;
  if (action.kind === 'stick') {
    const [x, y] = [action.x, action.y].map(quantise);
    return x === side.pad.x && y === side.pad.y ? null : { ...action, team: side.id, x, y };
  }
  return isValid(action) && isHeld(side.pad, action.button) === action.down ? null : { ...action, team: side.id };
}

/** Plays a stick or a button, or returns the reason for refusing it. */
export function play(match: Match, input: Input): string | undefined {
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
  const input = action as Input;
  const team = input.team === 'home' ? 'h' : 'a';
  if (input.kind === 'stick') return `${team}${(input.x + 1) * STEPS}${(input.y + 1) * STEPS}`;
  return `${team}${input.down ? '+' : '-'}${BUTTONS.indexOf(input.button)}`;
}

export function unpack(packed: Packed): MatchAction {
  const [, initial, first, second] = (typeof packed === 'string' && PACKED.exec(packed)) || [];
  const team = initial === 'h' ? 'home' : 'away';
  if (first === '+' || first === '-') {
    return { kind: 'button', team, button: BUTTONS[Number(second)], down: first === '+' };
  }
  return { kind: 'stick', team, x: Number(first) / STEPS - 1, y: Number(second) / STEPS - 1 };
}
