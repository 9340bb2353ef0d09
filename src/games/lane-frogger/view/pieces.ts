// Chooses the art for each kind, and shows what the rules know about a piece: its length, its cycle and its mouth.
import { clamp } from '../../../core/math.js';
import { hashText } from '../../../core/random.js';
import { stageOf } from '../engine/lanes.js';
import type { Piece } from '../engine/track.js';
import { crocodile, hedgehog, jaws, lily, log, otter, raft, snake, turtle, type Body } from './nature.js';
import { at, box, CELL, colors, ctx, times } from './pen.js';
import { bike, bulldozer, bus, car, racer, taxi, truck } from './vehicles.js';

/** The words in a kind's name that choose it, how to draw it, and the length in cells of art that must be stretched. */
type Look = readonly [words: RegExp, draw: (body: Body) => void, cells?: number];

const paintFor = (seed: number) => [colors.paintRed, colors.paintBlue, colors.paintPurple, colors.lily][seed % 4];
const painted = (draw: (paint: string) => void) => (body: Body) => draw(paintFor(body.seed));

const look = (words: string, draw: Look[1], cells?: number): Look => [
  new RegExp(`(^|[-_])(${words})s?($|[-_\\d])`),
  draw,
  cells,
];

const CAR = look('car', painted(car), 1);
const TRUCK = look('truck|lorry|van', painted(truck), 2);
const RAFT = look('raft', raft);
const CRITTER = look('critter', (body) => hedgehog(body, paintFor(body.seed)), 1);
const LOOKS = [
  look('racer|race', painted(racer), 1),
  look('taxi', taxi, 1),
  look('bulldozer|tractor', bulldozer, 1),
  look('bus|tram|train', painted(bus), 2.5),
  look('bike', painted(bike), 1),
  look('log', log),
  look('lily|lilypad', lily, 1),
  look('turtle', turtle, 1),
  look('crocodile|croc|alligator', crocodile),
  look('otter', otter),
  look('snake', snake),
  look('hedgehog', hedgehog, 1),
  CAR,
  TRUCK,
  RAFT,
];

const chosen = new WeakMap<Piece, Look>();

/** An unknown kind gets a look that says what it does. */
function lookOf(piece: Piece): Look {
  const { item, role, parts } = piece;
  let found = chosen.get(piece);
  if (found) return found;
  found =
    LOOKS.find(([words]) => words.test(item.kind)) ??
    (role === 'vehicle' ? (item.length / parts < 1.6 ? CAR : TRUCK) : piece.rideable ? RAFT : CRITTER);
  chosen.set(piece, found);
  return found;
}

/** Draws a piece about its centre. */
export function drawPiece(piece: Piece, time: number, beat: number): void {
  const { item, lane, parts, mouthFrom, mouthTo } = piece;
  const [, draw, cells] = lookOf(piece);
  const half = (item.length * CELL) / 2;
  const mouth = (mouthTo - mouthFrom) * CELL;
  const stage = stageOf(item, time);
  const warning = stage >= 1 && stage < 2;
  // While it still carries, a diver stays plain to see; once it does not, it is a shadow until it is right up again.
  const depth = piece.jaws || stage < 1 ? 0 : warning ? (stage - 1) * 0.4 : clamp(4.6 - stage, 0.6, 0.88);
  const gape = !piece.jaws || stage >> 0 === 2 ? 1 : warning ? 0.2 + Math.sin(beat * 25) * 0.12 : 0;
  const seed = hashText(item.id + item.kind) % 1000;
  const body = { half: half / parts, beat: beat + seed, seed, mouth, gape };

  if (depth && warning) box(colors.chalk, -half, -16 - depth * 6, half * 2, 32 + depth * 12, 16, 0.4 + depth * 3);
  if (mouth ? !mouthFrom && mouthTo < item.length : lane.direction === 'left') ctx.scale(-1, 1);
  const drawPart = () => {
    if (cells) ctx.scale(item.length / parts / cells, 1);
    draw(body);
  };
  times(parts, (i) => at((2 * i + 1) * body.half - half, 0, drawPart, 1 - depth * 0.3, 0, 1 - depth));
  if (mouth && draw !== crocodile && draw !== otter && draw !== snake)
    at(0, 0, () => jaws({ ...body, half }, colors.reptile), 1, 0, 1 - depth);
}
