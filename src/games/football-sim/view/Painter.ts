import { clamp, lerp } from '../../../core/math.js';
import type { Frame } from '../../../shell/canvas/GameCanvas.js';
import { at, line, oval, shape } from '../../../shell/canvas/paint.js';
import { stepPart } from '../engine/readings.js';
import type { Body, Player, Sim } from '../engine/simTypes.js';
import { kitAgainst } from '../engine/teams/kits.js';
import { Camera } from './Camera.js';
import { drawFigure, FIGURE_HEIGHT, heightOf, type Outfit } from './figure.js';
import { drawGoals, drawGround, markings } from './ground.js';
import { drawMarks, drawRadar } from './marks.js';
import type { FootballModel } from './model.js';
import { PALETTE, wearsDefault, type ColorName } from './palette.js';

/** The fewest pixels for a metre. Even the far side of the widest shot leaves a player about 20 px tall. */
const WIDE_SHOT = 6.6;
const CLASSIC_SHOT = 4.4;

/** The on-screen stick or buttons, where they lie over the pitch. */
const PAD_WIDTH = 110;

/** Where a body is drawn, and how far through its stride or its roll it is. */
interface Shown {
  x: number;
  y: number;
  turn: number;
}

/** Draws the match. */
export class Painter {
  readonly #camera = new Camera();
  readonly #model: FootballModel;
  #sim?: Sim;
  #revision = 0;
  #now = 0;
  #ms = 0;
  /** The players, then the ball. */
  #shown: Shown[] = [];
  #lines: ReturnType<typeof markings> = [];
  /** Each side's outfield players, then its keeper. */
  #outfits: Outfit[][] = [];

  constructor(model: FootballModel) {
    this.#model = model;
  }

  readonly draw = (frame: Frame<ColorName>): void => {
    const { game, director } = this.#model;
    const sim = director.replay.sim ?? game.sim;
    if (!sim) return;
    const camera = this.#camera;
    const { ball, pitch, players } = sim;
    const cut =
      sim !== this.#sim || frame.revision !== this.#revision || (!game.ticker.animating && sim.ms !== this.#ms);
    const realMs = game.ticker.animating ? Math.min(frame.now - this.#now, 100) : 0;
    const seconds = clamp(sim.ms - this.#ms, 0, realMs * 2) / 1000;
    if (cut) this.#dress(frame, sim);
    [this.#sim, this.#revision, this.#now, this.#ms] = [sim, frame.revision, frame.now, sim.ms];

    // A hurried match is drawn as a time-lapse: everybody glides after his true place, rather than flickering.
    const rate = sim === game.sim ? director.rate : 1;
    const ease = (ms: number) => (cut || ms <= 0 ? 1 : 1 - Math.exp(-realMs / ms));
    const glide = ease(Math.min(rate - 4, 50) * 4);
    const part = stepPart(sim);
    const shown = [...players, ball].map((body: Body, i) => {
      const place = (this.#shown[i] ??= { x: 0, y: 0, turn: i });
      place.x = lerp(place.x, lerp(body.px, body.x, part), glide);
      place.y = lerp(place.y, lerp(body.py, body.y, part), glide);
      place.turn += seconds * (6 + Math.min(Math.hypot(body.vx, body.vy) / pitch.unit, 9) * 1.2);
      return place;
    });
    const ballAt = shown.pop()!;
    const height = rate > 20 ? 0 : lerp(ball.pz, ball.z, part);
    const celebrating = sim.phase === 'goal' && sim.time < sim.phaseAt + 9 && sim === game.sim && rate < 5;
    // The camera looks ahead of a person's attack, and after a goal goes from the net to the scorer.
    const lead = director.watched ? 0 : sim.attack.dir * 5 * pitch.unit;
    const other = (celebrating && shown[players.indexOf(sim.toucher)]) || { x: ballAt.x + lead, y: ballAt.y };
    const share = celebrating ? Math.min(1, (sim.time - sim.phaseAt) / 2) : 0.7;
    const focus = { x: lerp(ballAt.x, other.x, share), y: lerp(ballAt.y, other.y, share) - height };
    camera.inset = game.surroundings.touch && !director.watched && frame.width > 520 ? PAD_WIDTH : 0;
    const least = this.#closeness(frame, sim, rate, celebrating);
    camera.aim(pitch, frame.width, frame.height, focus, least, ease(rate > 5 ? 450 : 260 / Math.max(1, rate)));

    frame.ctx.lineCap = frame.ctx.lineJoin = 'round';
    const shirts = this.#outfits.map(([outfit]) => outfit.shirt);
    drawGround(frame, camera, pitch, this.#lines, shirts, +(celebrating && !frame.reducedMotion));
    const drawBall = () => this.#drawBall(frame, sim, ballAt, height, rate);
    const layers = players.map((player, i): [number, () => void] => [
      shown[i].y,
      () => this.#drawPlayer(frame, sim, player, shown[i], rate),
    ]);
    const behind = Math.abs(ballAt.x) > pitch.length / 2;
    if (behind) drawBall();
    else layers.push([ballAt.y + pitch.unit * (0.5 + ball.z), drawBall]);
    drawGoals(frame, camera, pitch);
    for (const [, draw] of layers.sort((a, b) => a[0] - b[0])) draw();
    if (game.status === 'waiting' || sim.phase === 'full-time') return;
    const scene = { camera, sim, shirts };
    if (camera.cropped && sim === game.sim && !celebrating) drawRadar(frame, scene, shown, ballAt);
    // At a time-lapse's pace a name would only flicker.
    if (rate < 20 || !game.ticker.animating) players.forEach((player, i) => drawMarks(frame, scene, player, shown[i]));
  };

  /** The fewest pixels for a metre in this shot. */
  #closeness({ width, height, reducedMotion }: Frame<ColorName>, sim: Sim, rate: number, celebrating: boolean): number {
    const { game, director } = this.#model;
    const { walls } = sim.pitch;
    const widest = walls ? CLASSIC_SHOT : WIDE_SHOT;
    const close = Math.max(widest * 1.25, Math.min(width / 72, height / 36));
    if (game.status === 'waiting' || sim.phase === 'full-time') return widest;
    if (sim !== game.sim || (celebrating && !reducedMotion)) return close * (walls ? 1.1 : 1.5);
    if (walls) return widest;
    return !director.watched || (director.highlights && rate < 5 && !reducedMotion) ? close : widest;
  }

  #dress({ colors }: Frame<ColorName>, { pitch, sides }: Sim): void {
    const unlikeBoth = (name: ColorName) =>
      sides.every(({ team }) => kitAgainst([PALETTE[name][0], PALETTE[name][0]], team.colors)[0] === PALETTE[name][0]);
    const keepers = (['keeper', 'otherKeeper', 'ink', 'chalk'] as const).filter(unlikeBoth);
    this.#lines = markings(pitch);
    this.#outfits = sides.map((side, i) => {
      const [own, trim] = side.team.colors;
      const shirt = wearsDefault(side) ? colors[side.id] : own;
      return [
        i ? { shirt, shorts: colors.ink, stripes: trim } : { shirt, shorts: trim },
        { shirt: colors[keepers[i] ?? 'keeper'], shorts: colors.ink, gloves: colors.chalk },
      ];
    });
  }

  #drawPlayer(frame: Frame<ColorName>, sim: Sim, player: Player, { x, y, turn }: Shown, rate: number): void {
    const { ctx, colors } = frame;
    const { side } = player;
    const [left, foot] = this.#camera.project(x, y);
    const tall = this.#camera.sizeAt(y) * heightOf(sim, this.#camera);
    if (left < -tall || left > frame.width + tall || foot < -tall || foot > frame.height + tall * 1.5) return;
    const outfit = this.#outfits[sim.sides.indexOf(side)][+(player === side.squad[0])];
    const effort = rate > 20 ? 0.6 : Math.min(1, Math.sqrt(Math.hypot(player.vx, player.vy) / player.topSpeed));
    const time = rate > 20 ? Infinity : sim.ms / 1000;
    const draw = () => {
      if (player === side.steered) oval(ctx, colors.chalk, 0, 0, 8, 3.8, 1);
      drawFigure(frame, sim, time, player, outfit, turn, effort);
    };
    at(ctx, left, foot, draw, tall / FIGURE_HEIGHT);
  }

  #drawBall(
    { ctx, colors, reducedMotion }: Frame<ColorName>,
    sim: Sim,
    { x, y }: Shown,
    z: number,
    rate: number,
  ): void {
    const camera = this.#camera;
    const { ball, pitch } = sim;
    const radius = Math.max(3.4, camera.sizeAt(y) * Math.max(pitch.ballRadius * 1.2, 0.42)) * (1 + z / pitch.unit / 25);
    const [groundX, groundY] = camera.project(x, y);
    const top = camera.project(x, y, z)[1] - radius * 0.8;
    for (const spread of [1.3, 1, 0.7])
      oval(ctx, colors.shade, groundX, groundY, radius * spread, radius * spread * 0.5);
    // A faint plumb line ties a high ball to its shadow.
    if (z > 2.5 * pitch.unit) line(ctx, colors.shade, 1.5, groundX, groundY, groundX, top);
    if (sim.shot && !reducedMotion && rate < 5) {
      for (const most of [0.04, 0.08, 0.13]) {
        const back = Math.min(most, sim.time - sim.shot.struckAt);
        const [tailX, tailY] = camera.project(x - ball.vx * back, y - ball.vy * back, z - ball.vz * back);
        at(
          ctx,
          0,
          0,
          () => line(ctx, colors.chalk, radius * 1.4, groundX, top, tailX, tailY - radius * 0.8),
          1,
          0,
          0.15,
        );
      }
    }
    const draw = () => {
      oval(ctx, colors.ink, 0, 0, 11);
      oval(ctx, colors.chalk, 0, 0, 10);
      shape(
        ctx,
        colors.ink,
        'M0-4 4-1 2 3H-2L-4-1zM4-9 9-4 6-5zM-4-9-9-4-6-5zM-3 10 0 7 3 10zM10 2 7 7 7 4zM-10 2-7 7-7 4z',
      );
    };
    at(ctx, groundX, top, draw, radius / 10, (x + y) / pitch.unit);
  }
}
