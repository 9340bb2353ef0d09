// Small boards on which one rule at a time can be seen.
import assert from 'node:assert/strict';
import { createFrogger, froggerDefinition, froggerObjects } from '../../../src/games/lane-frogger/engine/index.js';

export const SAFE = { kind: 'safe' };

export const lane = (kind, length, more = {}) => ({
  direction: 'right',
  speed: 0,
  pieces: [{ kind, length }],
  ...more,
});
export const road = (...args) => ({ kind: 'road', lane: lane(...args) });
export const river = (...args) => ({ kind: 'river', lane: lane(...args) });

/** Ten cells wide, with the frog at 5 and these rows between the start and home. */
export const boardOf = (rows, { bays = [5, 7], ...more } = {}) => ({
  width: 10,
  rows: [SAFE, ...rows, { kind: 'home', bays }],
  ...more,
});

export const courseOf = (board, options = {}) => froggerDefinition({ seed: 1, board, ...options });

/** A game whose pieces start with their left edges where `places` says, lane by lane. */
export function gameOn(board, options = {}, places = []) {
  const course = courseOf(board, options);
  places.forEach((xs, i) => [xs].flat().forEach((x, j) => (course.field.lanes[i].items[j].x = x)));
  return createFrogger(course);
}

export function play(game, ...actions) {
  for (const action of actions) assert.deepEqual(game.dispatch(action), { ok: true }, JSON.stringify(action));
  return game.state;
}

export const hop = (direction) => ({ kind: 'hop', direction });
export const advance = (ms) => ({ kind: 'advance', ms });
export const NEXT = { kind: 'next-level' };

/** Plays whole hops, given as directions, and waits, given as milliseconds. Returns the state. */
export const go = (game, ...moves) =>
  play(
    game,
    ...moves.flatMap((move) =>
      typeof move === 'number' ? advance(move) : [hop(move), advance(game.definition.hopMs)],
    ),
  );

export const piecesOf = (course, time = 0) => froggerObjects({ course, time });

export const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

/** The room after each piece of a lane, all the way round its loop. */
export const gapsOf = ({ items, loop }) =>
  items.map(({ x, length }, i) => (items[i + 1]?.x ?? items[0].x + loop) - x - length);
