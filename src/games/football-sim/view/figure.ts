// A footballer, on a grid on which he is 20 tall, stands at the origin and faces right.
import { clamp, lerp } from '../../../core/math.js';
import { oval, scatter, shape, type Frame } from '../../../shell/index.js';
import type { Player, Pose, Sim } from '../engine/simTypes.js';
import type { Camera } from './Camera.js';
import type { ColorName } from './palette.js';
import { strokes } from './strokes.js';

export const FIGURE_HEIGHT = 20;

const HEIGHT_M = 2.1;
const EXTRA_HEIGHT_PX = 10;
const TALLEST_M = 3.5;
const CLASSIC_HEIGHT_M = 5.6;

/** How quickly he gets into a pose, which he begins half-way in, and out of it. */
const POSE_IN_PER_S = 14;
const POSE_OUT_PER_S = 6;
/** How far a keeper's arms rise to hold the ball. A throw-in raises them all the way. */
const CRADLING_ARMS = 0.35;
/** The shares of players with dark skin, and with fair hair. */
const DARK_SKIN_SHARE = 0.35;
const FAIR_HAIR_SHARE = 0.3;

/** A player's height as drawn: nearer to life as the camera closes in. Classic's players take up more room. */
export const heightOf = ({ pitch }: Sim, { scale }: Camera): number =>
  pitch.walls ? CLASSIC_HEIGHT_M * pitch.unit : Math.min(HEIGHT_M + EXTRA_HEIGHT_PX / scale, TALLEST_M);

const TORSO = 'M-2.8-.4-3.2-6Q0-8 3.2-6L2.8-.4z';

export interface Outfit {
  shirt: string;
  shorts: string;
  /** Stripes tell the visitors from the hosts where their colours do not. */
  stripes?: string;
  gloves?: string;
}

/** At a pose's height: the body's lean, its lift off the ground, the swing of the legs, and how far the arms rise. */
const POSES: Record<Pose, [lean: number, lift: number, kick: number, arms: number]> = {
  run: [0, 0, 0, 0],
  kick: [-0.25, 0, 1.3, 0.3],
  header: [0.3, 5, 0, 0.3],
  tackle: [-1.1, -4, 0.5, 0.3],
  dive: [1.35, -1, 0, 1],
  fallen: [1.5, -6, 0.2, 0.7],
  throw: [0.15, 0, 0, 1],
  celebrate: [0, 0, 0, 0.85],
};

type Joint = [x: number, y: number];
type Limb = [root: Joint, middle: Joint, end: Joint];

const between = ([x1, y1]: Joint, [x2, y2]: Joint, part: number): Joint => [lerp(x1, x2, part), lerp(y1, y2, part)];

/** An angle of 0 hangs straight down, and more swings forward. */
const along = ([x, y]: Joint, angle: number, length: number): Joint => [
  x + Math.sin(angle) * length,
  y + Math.cos(angle) * length,
];

function limb(root: Joint, upperAngle: number, upper: number, lowerAngle: number, lower: number): Limb {
  const middle = along(root, upperAngle, upper);
  return [root, middle, along(middle, lowerAngle, lower)];
}

/** From 0 to 1, and always the same for one player. */
const looksOf = ({ sheet, side }: Player): number => scatter(side.id === 'home' ? sheet.number : -sheet.number);

/** `stride` is the angle of his running cycle, and `effort` how hard he runs, from 0 to 1. */
export function drawFigure(
  { ctx, colors }: Frame<ColorName>,
  sim: Sim,
  time: number,
  player: Player,
  outfit: Outfit,
  stride: number,
  effort: number,
): void {
  const { shirt, shorts, stripes, gloves } = outfit;
  const { poseAt, poseUntil, side } = player;
  const posed = clamp(Math.min((time - poseAt) * POSE_IN_PER_S + 0.5, (poseUntil - time) * POSE_OUT_PER_S), 0, 1);
  const [lean, lift, kick, raised] = POSES[player.pose].map((amount) => amount * posed);
  const holding = gloves ? CRADLING_ARMS : 1;
  const arms = sim.inHands && sim.carrier === player ? holding : raised;
  const swing = Math.sin(stride) * effort * (1 - Math.abs(lean) / 1.5);
  const looks = looksOf(player);
  const skin = looks < DARK_SKIN_SHARE ? colors.darkSkin : colors.lightSkin;
  // A keeper watches the pitch, whichever way he shuffles, and dives across his goal.
  const upright = gloves ? side.dir : player.fx;
  const facing = player.pose === 'dive' && posed ? player.fy * side.dir : upright;

  oval(ctx, colors.shade, 1, 0, 5 + Math.abs(lean) * 3, 1.9);
  if (facing < 0) ctx.scale(-1, 1);
  ctx.translate(0, -8 - lift - Math.abs(swing) * 0.8);
  ctx.rotate(lean + effort * 0.13);

  const leg = (x: number, angle: number, bend: number): Limb => limb([x, 0], angle, 4, angle - bend, 3.6);
  const arm = (way: number): Limb => {
    const angle = way * (0.3 + arms * 2.5 + swing * 0.9 * (1 - arms));
    return limb([way * 2.7, -5.6], angle, 3, angle + effort, 2.4);
  };
  const knee = Math.cos(stride) * effort * 0.7;
  const legs = [
    leg(-1.3, -swing * 0.9, effort * 0.7 - knee),
    leg(1.3, swing * 0.9 * (kick ? 1 - posed : 1) + kick, kick ? 0 : effort * 0.7 + knee),
  ];
  const bothArms = [arm(1), arm(-1)];
  const socks = legs.map(([, knee, foot]) => [between(knee, foot, 0.3), foot]);
  const sleeves = bothArms.map((joints) => joints.slice(0, gloves ? 3 : 2));
  const boots = legs.map(([, , [x, y]]) => [
    [x, y],
    [x + 1.3, y],
  ]);
  const thighs = legs.map(([hip, knee]) => [hip, between(hip, knee, 0.45)]);
  strokes(ctx, skin, 1.8, [...legs, ...bothArms]);
  strokes(ctx, shirt, 2.1, [...socks, ...sleeves]);
  strokes(ctx, colors.ink, 1.8, boots);
  strokes(ctx, shorts, 3, thighs);
  if (gloves) for (const [, , [x, y]] of bothArms) oval(ctx, gloves, x, y, 1.4);
  // The dark edge keeps a green shirt apart from the grass.
  shape(ctx, colors.shade, TORSO, 1.4);
  shape(ctx, shirt, TORSO);
  if (stripes) shape(ctx, stripes, 'M-2-6.5h1.2v6H-2zM.8-6.5H2v6H.8z');
  oval(ctx, skin, 0.4, -9.4, 2.5);
  shape(ctx, looks > 1 - FAIR_HAIR_SHARE ? colors.hair : colors.ink, 'M-1.9-8C-4-13 3-13.4 3-10.3Q0-10.8-.6-9.5z');
}
