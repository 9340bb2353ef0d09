import { clamp, lerp } from '../../../core/math.js';
import type { Frame } from '../../../shell/GameCanvas.js';
import { at, box, label, line, oval, shape } from '../../../shell/paint.js';
import { stepPart } from '../engine/readings.js';
import type { Body, Player, Sim } from '../engine/simTypes.js';
import { kitAgainst } from '../engine/teams/kits.js';
import type { FootballController } from '../FootballController.js';
import { Camera } from './Camera.js';
import { drawFigure, FIGURE_HEIGHT, type Outfit } from './figure.js';
import { drawGoals, drawGround, markings } from './ground.js';
import { PALETTE, wearsDefault, type ColorName } from './palette.js';

/** A player's height as drawn: nearer to life as the camera closes in. Classic's players take up more room. */
const heightOf = ({ pitch }: Sim, { scale }: Camera): number =>
  pitch.walls ? 5.6 * pitch.unit : clamp(2.1 + 10 / scale, 0, 3.5);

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
  readonly camera = new Camera();
  readonly #game: FootballController;
  #sim?: Sim;
  #revision = 0;
  #now = 0;
  #ms = 0;
  /** The players, then the ball. */
  #shown: Shown[] = [];
  #lines: ReturnType<typeof markings> = [];
  /** Each side's outfield players, then its keeper. */
  #outfits: Outfit[][] = [];

  constructor(game: FootballController) {
    this.#game = game;
  }

  readonly draw = (frame: Frame<ColorName>): void => {
    const game = this.#game;
    const sim = game.director.replay.sim ?? game.sim;
    if (!sim) return;
    const { camera } = this;
    const { ball, pitch, players } = sim;
    const cut = sim !== this.#sim || frame.revision !== this.#revision || (!game.animating && sim.ms !== this.#ms);
    const realMs = game.animating ? Math.min(frame.now - this.#now, 100) : 0;
    const seconds = clamp(sim.ms - this.#ms, 0, realMs * 2) / 1000;
    if (cut) this.#dress(frame, sim);
    [this.#sim, this.#revision, this.#now, this.#ms] = [sim, frame.revision, frame.now, sim.ms];

    // A hurried match is drawn as a time-lapse: everybody glides after his true place, rather than flickering.
    const rate = sim === game.sim ? game.director.rate : 1;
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
    const lead = game.watched ? 0 : sim.attack.dir * 5 * pitch.unit;
    const other = (celebrating && shown[players.indexOf(sim.toucher)]) || { x: ballAt.x + lead, y: ballAt.y };
    const share = celebrating ? Math.min(1, (sim.time - sim.phaseAt) / 2) : 0.7;
    const focus = { x: lerp(ballAt.x, other.x, share), y: lerp(ballAt.y, other.y, share) - height };
    camera.inset = game.surroundings.touch && !game.watched && frame.width > 520 ? PAD_WIDTH : 0;
    const least = this.#closeness(frame, sim, rate, celebrating);
    camera.aim(pitch, frame.width, frame.height, focus, least, ease(rate > 5 ? 450 : 260 / Math.max(1, rate)));

    const shirts = this.#outfits.map(([outfit]) => outfit.shirt);
    drawGround(frame, camera, pitch, this.#lines, shirts, +(celebrating && !frame.calm));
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
    if (camera.cropped && sim === game.sim && !celebrating) this.#drawRadar(frame, sim, shown, ballAt);
    if (rate < 20) players.forEach((player, i) => this.#drawMarks(frame, sim, player, shown[i]));
  };

  /** The fewest pixels for a metre in this shot. */
  #closeness({ width, height, calm }: Frame<ColorName>, sim: Sim, rate: number, celebrating: boolean): number {
    const game = this.#game;
    const { walls } = sim.pitch;
    const widest = walls ? CLASSIC_SHOT : WIDE_SHOT;
    const close = Math.max(widest * 1.25, Math.min(width / 72, height / 36));
    if (game.status === 'waiting' || sim.phase === 'full-time') return widest;
    if (sim !== game.sim || (celebrating && !calm)) return close * (walls ? 1.1 : 1.5);
    if (walls) return widest;
    return !game.watched || (game.director.highlights && rate < 5 && !calm) ? close : widest;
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
    const outfit = this.#outfits[sim.sides.indexOf(side)][+(player === side.squad[0])];
    const effort = rate > 20 ? 0.6 : Math.min(1, Math.sqrt(Math.hypot(player.vx, player.vy) / player.topSpeed));
    const time = rate > 20 ? Infinity : sim.ms / 1000;
    const draw = () => {
      if (player === side.steered) oval(ctx, colors.chalk, 0, 0, 8, 3.8, 1);
      drawFigure(frame, sim, time, player, outfit, turn, effort);
    };
    at(ctx, ...this.camera.project(x, y), draw, (this.camera.sizeAt(y) * heightOf(sim, this.camera)) / FIGURE_HEIGHT);
  }

  #drawBall({ ctx, colors, calm }: Frame<ColorName>, sim: Sim, { x, y }: Shown, z: number, rate: number): void {
    const { camera } = this;
    const { ball, pitch } = sim;
    const radius = Math.max(3.4, camera.sizeAt(y) * Math.max(pitch.ballRadius * 1.2, 0.42)) * (1 + z / pitch.unit / 25);
    const [groundX, groundY] = camera.project(x, y);
    const top = camera.project(x, y, z)[1] - radius * 0.8;
    for (const spread of [1.3, 1, 0.7])
      oval(ctx, colors.shade, groundX, groundY, radius * spread, radius * spread * 0.5);
    // A faint plumb line ties a high ball to its shadow.
    if (z > 2.5 * pitch.unit) line(ctx, colors.shade, 1.5, groundX, groundY, groundX, top);
    if (sim.shot && !calm && rate < 5) {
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

  /** The carrier's name, and over each person's player an arrow and the power of his shot. */
  #drawMarks({ ctx, colors, font, width, height }: Frame<ColorName>, sim: Sim, player: Player, { x, y }: Shown): void {
    const { side, sheet } = player;
    const steered = player === side.steered;
    const named = player === (sim.carrier ?? ((sim.shot || sim.phase === 'goal') && sim.toucher));
    if (!steered && !named) return;
    const [footX, footY] = this.camera.project(x, y);
    // The arrow of a player who is out of the picture waits at its edge.
    const left = clamp(footX, 10, width - 10);
    const top = clamp(
      footY - this.camera.sizeAt(y) * heightOf(sim, this.camera) * (sim.inHands ? 1.25 : 1) - 5,
      14,
      height - 4,
    );
    const { charge } = side.pad;
    if (named)
      label(ctx, sheet.name, clamp(left, 30, width - 30), top - (steered ? 18 : 6), 12, font, colors.chalk, colors.ink);
    if (!steered) return;
    const draw = () => {
      const arrow = 'M0 0-6-9H6z';
      shape(ctx, colors.chalk, arrow, 3);
      shape(ctx, this.#outfits[sim.sides.indexOf(side)][0].shirt, arrow);
    };
    at(ctx, left, top, draw);
    if (!charge) return;
    box(ctx, colors.ink, footX - 19, footY + 9, 38, 8, 4);
    box(ctx, colors.star, footX - 17, footY + 11, 34 * charge, 4, 2);
  }

  /** The whole pitch in small, with discs for the hosts and squares for the visitors. */
  #drawRadar({ ctx, colors, width }: Frame<ColorName>, sim: Sim, shown: Shown[], ball: Shown): void {
    const wide = clamp(width / 7, 76, 120);
    const scale = wide / sim.pitch.length;
    const high = sim.pitch.width * scale;
    const draw = () => {
      at(ctx, 0, 0, () => box(ctx, colors.ink, -wide / 2 - 3, -high / 2 - 3, wide + 6, high + 6, 6), 1, 0, 0.85);
      // The line's pen also edges the marks, so that a dark kit shows.
      line(ctx, colors.chalk, 0.4, 0, -high / 2, 0, high / 2);
      sim.players.forEach(({ side }, i) => {
        const away = sim.sides.indexOf(side);
        box(ctx, this.#outfits[away][0].shirt, shown[i].x * scale - 2, shown[i].y * scale - 2, 4, 4, away ? 0 : 2);
        ctx.stroke();
      });
      oval(ctx, colors.chalk, ball.x * scale, ball.y * scale, 2.2);
    };
    const [ballX, ballY] = this.camera.project(ball.x, ball.y);
    const inTheWay = ballX > width - wide - 30 && ballY < high + 50;
    at(ctx, width - wide / 2 - 9, high / 2 + 9, draw, 1, 0, inTheWay ? 0.2 : 1);
  }
}
