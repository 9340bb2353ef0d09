import type { DispatchResult } from '../../core/types.js';
import type { Shell } from '../../shell/index.js';
import { colOf, rowOf } from './engine/puzzle/grid.js';
import type { Coord, Sim, SudokuAction, SudokuTypes } from './engine/types.js';

const MAX_COUNT = 999;
/** The most steps that fit on the board. */
const MAX_STEPS = 8;

/** The plain key that does a Vim motion's work, and how often if it takes no count. */
const PLAIN_MOTIONS: Record<string, [key: string, times?: number]> = {
  h: ['ArrowLeft'],
  j: ['ArrowDown'],
  k: ['ArrowUp'],
  l: ['ArrowRight'],
  0: ['Home'],
  $: ['End'],
  gg: ['ArrowUp', MAX_STEPS],
  G: ['ArrowDown', MAX_STEPS],
};

function plainKeysFor(motion: string, count: number): string[] {
  const [key, times = count] = PLAIN_MOTIONS[motion];
  return Array<string>(Math.min(times, MAX_STEPS)).fill(key);
}

function vimKeysFor(sim: Sim | undefined, motion: string, count: number): string[] {
  const keys = [...(count > 1 ? count + motion : motion)];
  // Anywhere else, a count would be typed into a cell, the `:` line or a pending command.
  const ready = sim && !sim.pending && (sim.mode === 'normal' || sim.mode === 'visual');
  return ready ? keys : ['Escape', ...keys];
}

/** The public methods that the managers work through. */
interface Remote {
  readonly score: number;
  act(action: SudokuAction): DispatchResult;
  start(): Promise<boolean>;
  pause(): void;
  resume(): void;
}

/** Moves the cursor by pressing keys, so each move is logged and counted like a player's. */
export interface CursorManager {
  position(): Coord;
  mode(): 'normal' | 'edit';
  moveLeft(count?: number): void;
  moveRight(count?: number): void;
  moveUp(count?: number): void;
  moveDown(count?: number): void;
  moveToStart(): void;
  moveToEnd(): void;
  moveToTop(): void;
  moveToBottom(): void;
  repeatLastMotion(): void;
}

/** The live figures of a run. The clock cannot stop or go back under a game in play, so the timer methods move the game. */
export interface ScoreManager {
  /** Milliseconds played. */
  readonly timeValue: number;
  readonly totalKeystrokes: number;
  readonly hintsUsed: number;
  /** `null` until the game is won. */
  readonly finalScore: number | null;
  /** In the player's language; `null` unless the game is lost. */
  readonly gameOverReason: string | null;
  /** Resumes. */
  startTimer(): void;
  /** Pauses. */
  stopTimer(): void;
  /** Restarts. */
  resetTimer(): void;
}

export function cursorManager(remote: Remote, game: Shell<SudokuTypes>): CursorManager {
  const mode = () => {
    const current = game.run?.sim.mode;
    return current === 'edit' || current === 'notes' ? 'edit' : 'normal';
  };
  let lastPlainKeys: string[] = [];
  function press(motion: string, count: number): void {
    const sim = game.run?.sim;
    const plain = sim?.definition.keys === 'plain';
    if (plain && motion !== '.') lastPlainKeys = plainKeysFor(motion, count);
    for (const key of plain ? lastPlainKeys : vimKeysFor(sim, motion, count)) remote.act({ kind: 'key', key });
  }
  const motion = (keys: string) => () => press(keys, 1);
  const counted =
    (key: string) =>
    (count = 1) => {
      if (count >= 1) press(key, Math.min(Math.floor(count), MAX_COUNT));
    };
  return {
    position: () => ({ row: rowOf(game.run?.sim.cell ?? 0), col: colOf(game.run?.sim.cell ?? 0) }),
    mode,
    moveLeft: counted('h'),
    moveRight: counted('l'),
    moveUp: counted('k'),
    moveDown: counted('j'),
    moveToStart: motion('0'),
    moveToEnd: motion('$'),
    moveToTop: motion('gg'),
    moveToBottom: motion('G'),
    repeatLastMotion: motion('.'),
  };
}

export const scoreManager = (remote: Remote, game: Shell<SudokuTypes>): ScoreManager => ({
  get timeValue() {
    return game.run?.sim.elapsedMs ?? 0;
  },
  get totalKeystrokes() {
    return game.run?.sim.keystrokes ?? 0;
  },
  get hintsUsed() {
    return game.run?.sim.hints ?? 0;
  },
  get finalScore() {
    return game.status === 'game-won' ? remote.score : null;
  },
  get gameOverReason() {
    return game.status === 'game-over' ? game.words(game.session.ending!.result).title : null;
  },
  startTimer: () => remote.resume(),
  stopTimer: () => remote.pause(),
  resetTimer() {
    if (game.run) void remote.start();
  },
});
