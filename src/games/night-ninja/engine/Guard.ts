import { beside, clockwise, DIRECTIONS, DOWN, LETTERS, opposite } from './directions.js';
import type {
  BlinkingSpec,
  GuardPose,
  GuardSpec,
  HoundSpec,
  PatrollingSpec,
  Position,
  RotatingSpec,
  StaticSpec,
} from './types.js';

const BLINK_RANGE_CELLS = 2;
const PATROL_RANGE_CELLS = 2;
const HOUND_SIGHT_CELLS = 3;
export const DEFAULT_BLINK_PERIOD = 2;

const shining = ({ row, col }: Position, way: number): GuardPose => ({
  row,
  col,
  facing: DIRECTIONS[way],
  rays: [DIRECTIONS[way]],
});

/** A guard is a round of poses. Unless it is the hound, the turn alone says where it is. */
export abstract class Guard {
  readonly #poses: GuardPose[];
  readonly #phase: number;
  /** The turns after which it repeats itself. */
  readonly period: number;
  /** Its lever, or 0, and whether its lamp starts off. Specs come in too many shapes for a search to read quickly. */
  readonly lever: number;
  readonly dark: boolean;

  protected constructor(
    readonly spec: GuardSpec,
    poses: GuardPose[],
    /** How many cells its rays reach. */
    readonly range = Infinity,
    phase = 0,
  ) {
    this.#poses = poses;
    this.#phase = phase;
    this.period = poses.length;
    this.lever = spec.lever ?? 0;
    this.dark = spec.dark ?? false;
  }

  poseAt(turn: number): Readonly<GuardPose> {
    return this.#poses[(turn + this.#phase) % this.period];
  }
}

/** One fixed ray. */
export class StaticGuard extends Guard {
  constructor(spec: StaticSpec) {
    super(spec, [shining(spec, DIRECTIONS.indexOf(spec.facing))], spec.range);
  }
}

/** One ray that turns 90° a turn. */
export class RotatingGuard extends Guard {
  constructor(spec: RotatingSpec) {
    const first = DIRECTIONS.indexOf(spec.facing);
    // A quarter turn to the left is three to the right.
    const quarters = spec.turn === 'left' ? 3 : 1;
    const poses = DIRECTIONS.map((_, turn) => shining(spec, clockwise(first, turn * quarters)));
    super(spec, poses, spec.range);
  }
}

/** Four short rays, on and off by a period. */
export class BlinkingGuard extends Guard {
  constructor(spec: BlinkingSpec) {
    const { period = DEFAULT_BLINK_PERIOD, on = Math.floor(period / 2), range = BLINK_RANGE_CELLS } = spec;
    const poses: GuardPose[] = [];
    for (let turn = 0; turn < period; turn++) {
      poses.push({ ...shining(spec, DOWN), rays: turn < on ? [...DIRECTIONS] : [] });
    }
    super(spec, poses, range, spec.phase);
  }
}

/** Walks a loop or to and fro, and lights two cells in the direction of its next step. */
export class PatrollingGuard extends Guard {
  constructor(spec: PatrollingSpec) {
    const ways = [...spec.route].map((letter) => LETTERS.indexOf(letter));
    const end = ways.reduce<Position>(beside, spec);
    const isLoop = end.row === spec.row && end.col === spec.col;
    if (!isLoop) ways.push(...ways.map(opposite).reverse());
    let at: Position = spec;
    const poses = ways.map((way) => {
      const pose = shining(at, way);
      at = beside(at, way);
      return pose;
    });
    super(spec, poses, PATROL_RANGE_CELLS, spec.phase);
  }
}

/** Has no lamp. Its one pose is where it sits until it sees the rabbit, and its range is how far it sees. */
export class Hound extends Guard {
  constructor(spec: HoundSpec) {
    super(spec, [{ ...shining(spec, DOWN), rays: [] }], spec.range ?? HOUND_SIGHT_CELLS);
  }
}

const KINDS = {
  static: StaticGuard,
  rotating: RotatingGuard,
  blinking: BlinkingGuard,
  patrolling: PatrollingGuard,
  hound: Hound,
};

export const guardOf = (spec: GuardSpec): Guard => new KINDS[spec.type](spec as never);
