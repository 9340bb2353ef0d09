import '../../../src/games/lane-frogger/index.js';
import { find, mount, play } from '../../support/browser.js';

export const SAFE = { kind: 'safe' };
export const lane = (kind, length, more) => ({ direction: 'left', speed: 0, pieces: [{ kind, length }], ...more });

/** Nothing here can harm a frog but the timer and the far bank. */
export const MEADOW = { width: 10, rows: [...Array(6).fill(SAFE), { kind: 'home', bays: [5, 7] }] };

export const tag = (attributes = '', board = undefined) =>
  `<lane-frogger seed="5" storage="off" ${attributes} ${board ? `board='${JSON.stringify(board)}'` : ''}></lane-frogger>`;

export const waiting = (attributes, board) => mount(tag(attributes, board));
export const playing = (attributes, board) => play(tag(attributes, board));

/** Plays whole hops, given as directions, and waits, given as milliseconds, with no frame in between. */
export function go(el, ...moves) {
  for (const move of moves) {
    if (typeof move === 'string') el.act({ kind: 'hop', direction: move });
    el.act({ kind: 'advance', ms: typeof move === 'string' ? 180 : move });
  }
}

export const HOME = Array(6).fill('up');
export const CLEAR = [...HOME, 'right', 'right', ...HOME];

export const picture = (el) => find(el, 'canvas').toDataURL();
export const moments = (log, kind) => log.of('game-moment').filter((moment) => moment.kind === kind);
