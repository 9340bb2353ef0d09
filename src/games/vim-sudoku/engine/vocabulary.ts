// What goes into the rules and comes out of them: options, definitions, actions and messages.
import type { Json } from '../../../core/json.js';
import type { Difficulty } from '../../../core/options.js';
import type { Seed } from '../../../core/random.js';
import type { Advance } from '../../../core/types.js';
import type { Setting } from './settingNames.js';
import type { SudokuGrade, TechniqueFamily } from './techniques/names.js';

// A grid is 81 characters, row by row, with `.` for a blank. A cell is an index into it: `row * 9 + col`.

export interface Coord {
  row: number;
  col: number;
}

export const KEY_SETS = ['vim', 'plain'] as const;
export type SudokuKeys = (typeof KEY_SETS)[number];

/** Of `puzzle`, `grade`, `technique` and `removedCells`, only the first that is set counts, and the others are dropped. */
export interface SudokuOptions {
  /** Picks the puzzle and the hints. With `puzzle` it may be left out, and is then 0. */
  seed: Seed;
  /** Sets the multiplier, the price of a hint and the default number of blanks. A `grade` replaces it, and a `puzzle` defaults to its own. */
  difficulty: Difficulty;
  /** Seconds; 0 for none. */
  timeLimit: number;
  puzzle?: string;
  grade?: SudokuGrade;
  technique?: TechniqueFamily;
  removedCells?: number;
  /** `vim` unless set. */
  keys?: SudokuKeys;
}

/** A board part of the way through. */
export interface Position {
  /** The givens and the entries. */
  grid: string;
  /** For each cell a mask, with bit d-1 for digit d. */
  notes: number[];
}

export interface SudokuDefinition extends SudokuOptions {
  puzzle: string;
  solution: string;
  /** Where play begins, if the `puzzle` option held entries or notes. */
  position?: Position;
  /** The puzzle came from the seed, and not from the `puzzle` option. */
  generated: boolean;
  /** The version of the rules that made it, if not the first. */
  rules?: number;
}

/** The two commands that cost a hint. */
export type Aid = 'hint' | 'explain';

/** What the buttons do: `u`, `U`, `H`, `K`, `A`, `:notes`, `:check` and `S0`. */
export type PadCommand = 'undo' | 'redo' | Aid | 'apply' | 'notes' | 'check' | 'uncolor';

/**
 * Each action other than `advance` is one keystroke, even one that only flashes. `tap`, `digit` and `command` work in
 * any mode: they drop pending keys, the block and the `:` line, and leave `i` and `a` on. With plain keys, `digit` works
 * on the block.
 */
export type SudokuAction =
  | Advance
  /** A `KeyboardEvent.key`, or a chord of the key tables such as `Ctrl-r` or `Shift-4`. Modifiers, dead keys and Tab are refused. */
  | { kind: 'key'; key: string; step?: Json }
  /** Moves the cursor and then, if there is a `digit`, does as the `digit` action does. */
  | { kind: 'tap'; row: number; col: number; digit?: number; note?: boolean }
  /** Enters 1 to 9 at the cursor, or toggles it as a note. 0 erases. */
  | { kind: 'digit'; digit: number; note?: boolean }
  /** `step` is opaque, here and in a key: the engine adds it to an Explain, so that loading never searches. */
  | { kind: 'command'; name: PadCommand; step?: Json }
  /** Gives the selected cells one of the colours 1 to 4, or with `digit` that note in them. The same again, or 0, clears it. */
  | { kind: 'color'; color: number; digit?: number }
  /** Lights one digit's notes. The same again, or 0, puts them out. */
  | { kind: 'light'; digit: number }
  /** With plain keys, stretches the block to this cell. */
  | { kind: 'select'; row: number; col: number }
  /**
   * As the first keystroke, takes over another run's board, with a mask of notes for each cell. It needs plain keys or
   * `finishing`, which makes the run assisted, lifts the limits on time and hints, and scores nothing.
   */
  | { kind: 'position'; grid: string; notes: number[]; hints?: number; finishing?: boolean }
  /** Adds text to the `:` line, and is refused when that is not open. */
  | { kind: 'paste'; text: string };

/** Why a key did nothing. */
export type Refusal =
  | 'given'
  | 'use_insert'
  | 'use_replace'
  | 'nothing_to_delete'
  | 'use_delete'
  | 'digits_only'
  | 'no_room_for_notes'
  | 'nothing_to_undo'
  | 'nothing_to_redo'
  | 'nothing_to_repeat'
  | 'nothing_to_apply'
  | 'not_found'
  | 'no_mark'
  | 'unknown_command'
  | 'bad_argument'
  | 'needs_argument'
  | 'no_color'
  | 'line_full';

/** The text of a code is `say_<code>` in the locales. Rows and columns in `params` count from 1. */
export interface Message {
  code:
    Refusal | 'hint_wrong' | 'hint_digit' | 'no_step' | 'checked' | 'block' | 'last_hint' | 'applied' | 'nothing_lit';
  params: Record<string, string | number>;
}

export interface Flash {
  /** The class for the cells. */
  kind: 'invalid-move' | 'hint-flash-error' | 'hint-flash-correct';
  cells: number[];
  /** The digit that `hint-flash-correct` shows, and otherwise 0. */
  digit: number;
  /** Why, for `invalid-move`. */
  reason: Refusal | null;
  /** Differs for each flash, so that a view can restart its animation. */
  serial: number;
  /** The `elapsedMs` at which it ends: 500 ms on for `invalid-move`, and 1000 ms for a hint. */
  until: number;
}

/** What a key asks of whoever hosts the engine. The engine itself plays on: even `quit` ends nothing. */
export type SudokuRequest =
  | { kind: 'pause' | 'quit' | 'help' | 'learn' | 'print' | 'write' | 'write-quit' | 'share' }
  /** `:new`, alone or with one of the three. */
  | { kind: 'new'; difficulty?: Difficulty; grade?: SudokuGrade; technique?: TechniqueFamily }
  /** `:e`, with the text as it was typed, for `parseSudoku`. */
  | { kind: 'edit'; puzzle: string }
  | { kind: 'set'; settings: Partial<Record<Setting, boolean | 'toggle'>> };
