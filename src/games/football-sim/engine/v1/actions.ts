import { clamp } from '../../../../core/math.js';
import type { Packed } from '../../../../core/types.js';
import { BUTTONS, isHeld, press } from './play/human.js';
import type { Side, Sim } from './simTypes.js';
import type { MatchAction } from './types.js';

type Input = Exclude<MatchAction, { kind: 'advance' }>;

/** A stick's axis has this many steps to each side. */
const STEPS = 4;

const quantise = (axis: number): number =>
  Number.isFinite(axis) ? Math.round(clamp(axis, -1, 1) * STEPS) / STEPS + 0 : NaN;

const sideFor = (sim: Sim, { team }: Input): Side | undefined =>
  sim.sides.find((side) => side.human && side.id === (team ?? side.id));

export function prepare(sim: Sim, action: MatchAction): MatchAction | null {
  const side = action.kind !== 'advance' && sideFor(sim, action);
  if (!side) return action;
  if (action.kind === 'stick') {
    const [x, y] = [action.x, action.y].map(quantise);
    return x === side.pad.x && y === side.pad.y ? null : { ...action, team: side.id, x, y };
  }
  const same =
    action.kind === 'button' && BUTTONS.includes(action.button) && isHeld(side.pad, action.button) === action.down;
  return same ? null : { ...action, team: side.id };
}

/** Plays a stick or a button, or returns the reason for refusing it. */
export function play(sim: Sim, action: Input): string | undefined {
  const valid =
    action.kind === 'stick'
      ? quantise(action.x) === action.x && quantise(action.y) === action.y
      : action.kind === 'button' && BUTTONS.includes(action.button) && typeof action.down === 'boolean';
  if (!valid) return 'bad-action';
  const side = sideFor(sim, action);
  if (!side) return 'not-controlled';
  if (action.kind === 'button') press(sim, side, action.button, action.down);
  else {
    side.pad.x = action.x;
    side.pad.y = action.y;
  }
  return undefined;
}

/** The team's initial, then a digit for each axis of a stick, or `+` or `-` and the number of a button. */
export function pack(action: MatchAction): Packed {
  const input = action as Input;
  const digit = (axis: number) => (axis + 1) * STEPS;
  return (
    input.team![0] +
    (input.kind === 'stick'
      ? `${digit(input.x)}${digit(input.y)}`
      : (input.down ? '+' : '-') + BUTTONS.indexOf(input.button))
  );
}

export function unpack(packed: Packed): MatchAction {
  const [, initial, first, second] = (typeof packed === 'string' && /^([ha])([\d+-])(\d)$/.exec(packed)) || [];
  const team = initial === 'h' ? 'home' : 'away';
  return first === '+' || first === '-'
    ? { kind: 'button', team, button: BUTTONS[+second], down: first === '+' }
    : { kind: 'stick', team, x: +first / STEPS - 1, y: +second / STEPS - 1 };
}
