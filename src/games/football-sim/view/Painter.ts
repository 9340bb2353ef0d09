import { clamp, lerp } from '../../../core/math.js';
import { at, oval, type Frame } from '../../../shell/index.js';
import { stepPart } from '../engine/readings.js';
import type { Body, Player, Point, Sim } from '../engine/simTypes.js';
import { isWatched } from '../pacing.js';
import { drawBall } from './ball.js';
import { Camera } from './Camera.js';
import { drawFigure, FIGURE_HEIGHT, heightOf } from './figure.js';
import { focusOf, leastPxPerMetre, type Framing } from './framing.js';
import { drawGoals } from './goals.js';
import { drawGround } from './ground.js';
import { markings, type Place } from './markings.js';
import { drawMarks } from './marks.js';
import type { FootballModel } from './model.js';
import { wardrobesOf, type Wardrobe } from './outfits.js';
import type { ColorName } from './palette.js';

/** The on-screen stick or buttons with their margin, and the width from which they lie over the pitch. */
const PAD_PX = 142;
const PAD_OVER_PITCH_PX = 520;

/** From the first rate of play, effects stop. From the second it is a time-lapse, without poses, names or heights. */
const HURRIED_RATE = 5;
const TIME_LAPSE_RATE = 20;
/** In a hurried match everybody glides after his true place, rather than flickering: for longer at each higher rate. */
const GLIDE_FROM_RATE = 4;
const GLIDE_MS_PER_RATE = 4;
const LONGEST_GLIDE_MS = 200;
const CAMERA_EASE_MS = 260;
const HURRIED_CAMERA_EASE_MS = 450;
const LONGEST_FRAME_MS = 100;
const CELEBRATION_S = 9;

/** The running cycle turns at this rate when standing, and faster for each metre a second, up to a sprint. */
const STRIDE_RAD_PER_S = 6;
const STRIDE_RAD_PER_M = 1.2;
const SPRINT_MPS = 9;
const TIME_LAPSE_EFFORT = 0.6;

/** Where a body is drawn, and how far through its stride it is. */
interface Shown extends Point {
  stride: number;
}

/** Draws the match. */
export class Painter {
  readonly #camera = new Camera();
  readonly #model: FootballModel;
  /** What the last frame drew, and when. */
  #last?: { sim: Sim; revision: number; now: number; ms: number };
  /** The players, then the ball. */
  readonly #shown: Shown[] = [];
  #lines: Place[][] = [];
  #wardrobes: Wardrobe[] = [];

  constructor(model: FootballModel) {
    this.#model = model;
  }

  readonly draw = (frame: Frame<ColorName>): void => {
    const { game, broadcast } = this.#model;
    const sim = broadcast?.director.replay.sim ?? game.sim;
    if (!sim) return;
    const { animating } = game.clock;
    const last = this.#last;
    const cut = sim !== last?.sim || frame.revision !== last.revision || (!animating && sim.ms !== last.ms);
    const realMs = animating && last ? Math.min(frame.now - last.now, LONGEST_FRAME_MS) : 0;
    const ease = (ms: number) => (cut || ms <= 0 ? 1 : 1 - Math.exp(-realMs / ms));
    this.#last = { sim, revision: frame.revision, now: frame.now, ms: sim.ms };
    if (cut) {
      this.#lines = markings(sim.pitch);
      this.#wardrobes = wardrobesOf(frame, sim);
    }

    const live = sim === game.sim;
    const rate = live && broadcast ? broadcast.director.rate : 1;
    const glide = ease(Math.min((rate - GLIDE_FROM_RATE) * GLIDE_MS_PER_RATE, LONGEST_GLIDE_MS));
    // Legs move at no more than twice life, however fast the match goes.
    const strideSeconds = clamp(sim.ms - (last?.ms ?? 0), 0, realMs * 2) / 1000;
    const shown = [...sim.players, sim.ball].map((body, i) => this.#follow(sim, body, i, glide, strideSeconds));
    const ball = { ...shown.pop()!, z: rate > TIME_LAPSE_RATE ? 0 : lerp(sim.ball.pz, sim.ball.z, stepPart(sim)) };
    const celebrating = live && sim.phase === 'goal' && sim.time < sim.phaseAt + CELEBRATION_S && rate < HURRIED_RATE;

    const camera = this.#camera;
    const focus = focusOf(sim, ball, celebrating ? shown[sim.players.indexOf(sim.toucher)] : undefined);
    const least = leastPxPerMetre(frame, sim, this.#framing(frame, sim, rate, celebrating));
    const cameraMs = rate > HURRIED_RATE ? HURRIED_CAMERA_EASE_MS : CAMERA_EASE_MS / Math.max(1, rate);
    camera.inset = game.surroundings.touch && !isWatched(sim) && frame.width > PAD_OVER_PITCH_PX ? PAD_PX : 0;
    camera.aim(sim.pitch, frame.width, frame.height, focus, least, ease(cameraMs));

    frame.ctx.lineCap = frame.ctx.lineJoin = 'round';
    const shirts = this.#wardrobes.map(({ outfield }) => outfield.shirt);
    drawGround(frame, camera, sim.pitch, this.#lines, shirts, celebrating && !frame.reducedMotion);
    this.#drawBodies(frame, sim, shown, ball, rate);
    if (game.status === 'waiting' || sim.phase === 'full-time') return;
    const scene = { camera, sim, shirts };
    if (camera.cropped && live && !celebrating && !sim.shootOut) broadcast?.drawRadar(frame, scene, shown, ball);
    if (rate < TIME_LAPSE_RATE || !animating)
      sim.players.forEach((player, i) => drawMarks(frame, scene, player, shown[i]));
    for (const { steered, pad } of sim.sides) {
      const feet = steered && pad.charge && shown[sim.players.indexOf(steered)];
      if (feet) broadcast?.drawPower(frame, camera.project(feet.x, feet.y), pad.charge);
    }
  };

  /** Moves the `index`th drawn place by `glide` (0 to 1) towards its body. */
  #follow(sim: Sim, body: Body, index: number, glide: number, seconds: number): Shown {
    const shown = (this.#shown[index] ??= { x: 0, y: 0, stride: index });
    const part = stepPart(sim);
    const speed = Math.min(Math.hypot(body.vx, body.vy) / sim.pitch.unit, SPRINT_MPS);
    shown.x = lerp(shown.x, lerp(body.px, body.x, part), glide);
    shown.y = lerp(shown.y, lerp(body.py, body.y, part), glide);
    shown.stride += seconds * (STRIDE_RAD_PER_S + speed * STRIDE_RAD_PER_M);
    return shown;
  }

  #framing({ reducedMotion }: Frame<ColorName>, sim: Sim, rate: number, celebrating: boolean): Framing {
    const { game, broadcast } = this.#model;
    if (game.status === 'waiting' || sim.phase === 'full-time') return 'wide';
    if (sim !== game.sim || sim.shootOut || (celebrating && !reducedMotion)) return 'goal';
    if (!isWatched(sim)) return 'play';
    return broadcast?.director.highlights && rate < HURRIED_RATE && !reducedMotion ? 'highlight' : 'wide';
  }

  /** From the back of the picture to its front. A ball beyond a goal line lies behind the net. */
  #drawBodies(frame: Frame<ColorName>, sim: Sim, shown: Shown[], ball: Point & { z: number }, rate: number): void {
    const { pitch } = sim;
    const paintBall = () => drawBall(frame, this.#camera, sim, ball, rate < HURRIED_RATE && !frame.reducedMotion);
    const layers = sim.players.map((player, i) => ({
      y: shown[i].y,
      paint: () => this.#drawPlayer(frame, sim, player, shown[i], rate),
    }));
    if (Math.abs(ball.x) > pitch.length / 2) paintBall();
    else layers.push({ y: ball.y + pitch.unit * (0.5 + sim.ball.z), paint: paintBall });
    drawGoals(frame, this.#camera, pitch);
    for (const { paint } of layers.sort((a, b) => a.y - b.y)) paint();
  }

  #drawPlayer(frame: Frame<ColorName>, sim: Sim, player: Player, { x, y, stride }: Shown, rate: number): void {
    const { ctx, colors, width, height } = frame;
    const { side } = player;
    const [left, foot] = this.#camera.project(x, y);
    const tall = this.#camera.sizeAt(y) * heightOf(sim, this.#camera);
    if (left < -tall || left > width + tall || foot < -tall || foot > height + tall * 2) return;
    const { keeper, outfield } = this.#wardrobes[sim.sides.indexOf(side)];
    const timeLapse = rate > TIME_LAPSE_RATE;
    const effort = timeLapse
      ? TIME_LAPSE_EFFORT
      : Math.min(1, Math.sqrt(Math.hypot(player.vx, player.vy) / player.topSpeed));
    const time = timeLapse ? Infinity : sim.ms / 1000;
    const draw = () => {
      if (player === side.steered) oval(ctx, colors.chalk, 0, 0, 8, 3.8, 1);
      drawFigure(frame, sim, time, player, player.role === 'goalkeeper' ? keeper : outfield, stride, effort);
    };
    at(ctx, left, foot, draw, tall / FIGURE_HEIGHT);
  }
}
