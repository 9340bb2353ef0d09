// Chooses the art for each kind, and shows what the rules know about a piece: its length, its cycle and its mouth.
import { clamp } from '../../../core/math.js';
import { hashText } from '../../../core/random.js';
import { TURN } from '../../../shell/canvas/paint.js';
import { stageOf } from '../engine/lanes.js';
import type { Piece } from '../engine/track.js';
import { crocodile, hedgehog, jaws, lily, log, otter, raft, snake, turtle, type Body } from './nature.js';
import { box, CELL, colors, ctx, stamp, times } from './pen.js';
import { bike, bulldozer, bus, car, racer, taxi, truck } from './vehicles.js';

/** A still thing has this many variants, and a living one this many frames in its stroke. */
const VARIANTS = 12;

/** The words in a kind's name that choose it, its art, the cells that the art spans if it must be stretched, and strokes a second. */
type Look = readonly [words: string, draw: (body: Body) => void, cells?: number, strokes?: number];

const CAR: Look = ['car', car, 1];
const TRUCK: Look = ['truck lorry van', truck, 2];
const CROCODILE: Look = ['crocodile croc alligator', crocodile];
const RAFT: Look = ['raft', raft];
const CRITTER: Look = ['critter', (body) => hedgehog(body, colors.paintRed), 1, 1.5];
const LOOKS: Look[] = [
  ['racer race', racer, 1],
  ['taxi', taxi, 1],
  ['bulldozer tractor', bulldozer, 1],
  ['bus tram train', bus, 2.5],
  ['bike', bike, 1],
  ['log', log],
  ['lily', lily, 1],
  ['turtle turtles', turtle, 1, 1],
  CROCODILE,
  ['otter', otter, 1.75, 1],
  ['snake', snake, 0, 1.5],
  ['hedgehog', hedgehog, 1, 1.5],
  CAR,
  TRUCK,
  RAFT,
];

/** A piece's look, its number of bodies, a number of its own, and the part of its sprites' keys that never changes. */
type Choice = [look: Look, parts: number, hash: number, key: string];

const chosen = new WeakMap<Piece, Choice>();

function choose(piece: Piece): Choice {
  const { item, role, parts, mouthFrom, mouthTo } = piece;
  const length = item.length / parts;
  const mouth = mouthTo - mouthFrom;
  // An unknown kind gets a look that says what it does.
  const footing = mouth && parts < 2 ? CROCODILE : RAFT;
  const look =
    LOOKS.find(([words]) => item.kind.split(/[^a-z]/).some((word) => words.split(' ').includes(word))) ??
    (role === 'vehicle' ? (length < 1.6 ? CAR : TRUCK) : piece.rideable ? footing : CRITTER);
  // A long car is a limousine, but a long turtle is several turtles.
  const bodies = parts < 2 && look[2] === 1 && role !== 'vehicle' && !mouth ? Math.ceil(length - 0.6) || 1 : parts;
  chosen.set(piece, [look, bodies, hashText(item.id), `${[look[0], role, item.length / bodies, mouth]}`]);
  return chosen.get(piece)!;
}

/** Draws a piece about its centre. `beat` is a time in seconds for decoration. */
export function drawPiece(piece: Piece, time: number, beat: number): void {
  const { item, lane, mouthFrom, mouthTo } = piece;
  const [[words, draw, cells, strokes = 0], parts, hash, key] = chosen.get(piece) ?? choose(piece);
  const whole = (item.length * CELL) / 2;
  const half = whole / parts;
  const mouth = (mouthTo - mouthFrom) * CELL;
  const stage = stageOf(item, time);
  const warning = stage >> 0 === 1;
  // While it still carries, a diver stays plain to see; once it does not, it is a shadow until it is right up again.
  const depth = piece.jaws || stage < 1 ? 0 : warning ? (stage - 1) * 0.4 : clamp(4.6 - stage, 0.6, 0.88);
  const chatter = warning ? ((beat * 12) & 1 ? 0.1 : 0.3) : 0;
  const gape = mouth && (!piece.jaws || stage >> 0 === 2 ? 1 : chatter);
  const seed = Math.floor(hash + beat * strokes * VARIANTS) % VARIANTS;
  const art = () => {
    const paint = [colors.paintRed, colors.paintBlue, colors.paintPurple, colors.lily][seed % 4];
    if (cells) ctx.scale(item.length / parts / cells, 1);
    draw({ half, seed, sway: (seed * TURN) / VARIANTS, paint, mouth, gape });
  };

  if (depth && warning) box(colors.chalk, -whole, -16 - depth * 6, whole * 2, 32 + depth * 12, 16, 1 + depth * 3);
  if (mouth ? !mouthFrom && mouthTo < item.length : lane.direction === 'left') ctx.scale(-1, 1);
  if (depth) ctx.globalAlpha = 1 - depth;
  // Headlights reach well past a vehicle.
  const reach = half + (piece.role === 'vehicle' ? 34 + half / 4 : 5);
  times(parts, (i) => stamp(`${key} ${seed} ${gape}`, reach, art, (2 * i + 1) * half - whole, 1 - depth * 0.3));
  if (mouth && !/croc|otter|snake/.test(words)) jaws(whole, mouth, gape);
}
