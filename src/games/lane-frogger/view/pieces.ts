// Shows what the rules know about a piece: its length, its cycle and its mouth.
import { clamp } from '../../../core/math.js';
import { hashText } from '../../../core/random.js';
import { TURN } from '../../../shell/index.js';
import { phaseOf, stageOf, type LanePhase } from '../engine/lanes.js';
import type { Piece } from '../engine/track.js';
import { trimOf } from './footing.js';
import type { Look } from './looks.js';
import { CELL, type Pen } from './pen.js';
import { middleOf, type Scene } from './scene.js';

/** A still thing has this many variants, and a living one this many frames in its stroke. Each is a sprite. */
const VARIANTS = 4;
const STROKE_FRAMES = 12;
/** A one-cell body is stretched by up to this much before a second is added. */
const MAX_STRETCH_CELLS = 0.6;

/** A diver's depth, from 0 to 1: at the end of its warning, under water, and just before it is up again. */
const WARNING_DEPTH = 0.4;
const SUBMERGED_DEPTH = 0.88;
const RISEN_DEPTH = 0.6;
/** The stage at which a diver's cycle ends. */
const LAST_STAGE = 4;

/** Jaws that are about to open chatter between two gapes. */
const CHATTERS_PER_SECOND = 12;
const CHATTER_GAPES = [0.3, 0.1];

/** What never changes in how a piece is drawn. */
interface Appearance {
  look: Look;
  bodies: number;
  /** A number of its own, which picks its variant. */
  hash: number;
  /** The start of its sprites' keys. */
  key: string;
  /** -1 if it faces left. */
  facing: number;
  /** The part of its length that is drawn, and how far the middle of that is from its centre, in cells. */
  drawnPart: number;
  shift: number;
}

/** A long car is a limousine, but a long turtle is several turtles. */
function bodiesOf({ item, role, parts, mouthFrom, mouthTo }: Piece, look: Look): number {
  const repeats = parts === 1 && look.cells === 1 && role !== 'vehicle' && mouthTo === mouthFrom;
  return repeats ? Math.max(1, Math.ceil(item.length - MAX_STRETCH_CELLS)) : parts;
}

const appearances = new WeakMap<Piece, Appearance>();

function appearanceOf({ lookOf, state }: Scene, piece: Piece): Appearance {
  let appearance = appearances.get(piece);
  if (!appearance) {
    const { item, role, mouthFrom, mouthTo } = piece;
    const look = lookOf(piece);
    const bodies = bodiesOf(piece, look);
    const facing = facesLeft(piece) ? -1 : 1;
    const key = [look.words[0], role, item.length / bodies, mouthTo - mouthFrom, facing].join();
    const [left, right] = trimOf(state.course, piece);
    const drawnPart = 1 - (left + right) / item.length;
    appearance = { look, bodies, hash: hashText(item.id), key, facing, drawnPart, shift: (left - right) / 2 };
    appearances.set(piece, appearance);
  }
  return appearance;
}

/** While it still carries, a diver stays plain to see; once it does not, it is a shadow until it is right up again. */
function depthOf(piece: Piece, phase: LanePhase, time: number): number {
  if (piece.jaws || phase === 'surface') return 0;
  const stage = stageOf(piece.item, time);
  if (phase === 'warning') return (stage - 1) * WARNING_DEPTH;
  return clamp(LAST_STAGE + RISEN_DEPTH - stage, RISEN_DEPTH, SUBMERGED_DEPTH);
}

/** How far a mouth is open, from 0 to 1. */
function gapeOf(piece: Piece, phase: LanePhase, seconds: number): number {
  if (piece.mouthTo === piece.mouthFrom) return 0;
  if (!piece.jaws || phase === 'submerged') return 1;
  if (phase !== 'warning') return 0;
  return CHATTER_GAPES[Math.floor(seconds * CHATTERS_PER_SECOND) % CHATTER_GAPES.length];
}

/** A piece that bites faces the end with its mouth, and any other the way that it goes. */
function facesLeft({ item, lane, mouthFrom, mouthTo }: Piece): boolean {
  if (mouthTo === mouthFrom) return lane.direction === 'left';
  return mouthFrom === 0 && mouthTo < item.length;
}

/** Draws a piece whose centre is so many cells along its row. Most take no more than a stamp of each body's sprite. */
export function drawPiece(scene: Scene, piece: Piece, centre: number): void {
  const { pen, time, seconds, jaws } = scene;
  const { colors, ctx } = pen;
  const { item, mouthFrom, mouthTo } = piece;
  const { look, bodies, hash, key, facing, drawnPart, shift } = appearanceOf(scene, piece);
  const x = (centre + shift) * CELL;
  const y = middleOf(scene, piece.row);
  const pieceHalf = (item.length * CELL) / 2;
  const drawnHalf = pieceHalf * drawnPart;
  const half = pieceHalf / bodies;
  const mouth = (mouthTo - mouthFrom) * CELL;
  const phase = phaseOf(item, time);
  const depth = depthOf(piece, phase, time);
  const gape = gapeOf(piece, phase, seconds);
  const { strokesPerSecond = 0, variants = strokesPerSecond ? STROKE_FRAMES : VARIANTS } = look;
  const seed = Math.floor(hash + seconds * strokesPerSecond * STROKE_FRAMES) % variants;
  const paintBody = (spritePen: Pen) => {
    const paints = [colors.paintRed, colors.paintBlue, colors.paintPurple, colors.lily];
    const paint = paints[seed % paints.length];
    spritePen.ctx.scale(facing * (look.cells ? item.length / bodies / look.cells : 1), 1);
    look.draw(spritePen, { half, seed, sway: (seed * TURN) / STROKE_FRAMES, paint, mouth, gape });
  };

  if (depth > 0 && phase === 'warning') {
    // A ring of foam spreads round a diver as it sinks.
    pen.box(colors.chalk, x - drawnHalf, y - 16 - depth * 6, drawnHalf * 2, 32 + depth * 12, 16, 1 + depth * 3);
  }
  if (depth > 0) ctx.globalAlpha = 1 - depth;
  // Headlights reach well past a vehicle.
  const reach = half + (piece.role === 'vehicle' ? 34 + half / 4 : 5);
  const scale = 1 - depth * 0.3;
  const spriteKey = `${key} ${seed} ${gape}`;
  for (let i = 0; i < bodies; i++) {
    const along = facing * drawnPart * ((2 * i + 1) * half - pieceHalf);
    pen.sprite(spriteKey, reach, paintBody, x + along, y, scale * drawnPart, scale);
  }
  if (mouth > 0 && !look.hasMouth) {
    pen.at(x, y, () => {
      ctx.scale(facing * drawnPart, 1);
      jaws(pen, pieceHalf, mouth, gape);
    });
  }
  if (depth > 0) ctx.globalAlpha = 1;
}
