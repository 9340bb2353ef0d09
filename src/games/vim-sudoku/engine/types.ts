import type { Timeline } from '../../../core/types.js';
import type { Mode, MotionId } from './keyTable.js';
import type { Step } from './techniques/step.js';
import type { Features } from './versions.js';
import type {
  Aid,
  Coord,
  Flash,
  Message,
  Position,
  SudokuAction,
  SudokuDefinition,
  SudokuOptions,
  SudokuRequest,
} from './vocabulary.js';

export * from './vocabulary.js';
export type { Mode };

/** What the sim and its snapshot have in common. */
interface Shown {
  /** Why the run ended; `null` while it goes on. */
  reason: 'solved' | 'time-up' | 'too-many-hints' | null;
  mode: Mode;
  /** The givens and the player's entries. */
  grid: string;
  /** The keys of an unfinished command, such as `12` or `2f`. */
  pending: string;
  /** The `:` line, without its colon; empty in other modes. */
  line: string;
  /** Lines that were run, the latest last. */
  history: string[];
  keystrokes: number;
  hints: number;
  /** A hint, `K`, `:notes` or `:check` was used. */
  assisted: boolean;
  elapsedMs: number;
  /** In a snapshot, `null` once its time is over or the run has ended. */
  flash: Flash | null;
  /** What `K` showed, and the candidates (as masks) that it reasoned from. It stays until an entry changes, or Escape. */
  explanation: { step: Step; candidates: number[] } | null;
  /** The wrong cells that `:check` found, which may be none. They stay as `explanation` does. */
  check: number[] | null;
  /** From the last keystroke; the next one clears it. */
  message: Message | null;
  /** From the last keystroke; the next one clears it, but time does not. Carry it out once, straight after `dispatch`. */
  request: SudokuRequest | null;
  /** Whether the last keystroke meant anything. If not, it is the browser's: F5, or an Escape with nothing to leave. */
  handled: boolean;
}

/** What a snapshot has from rules 2 on. */
interface ShownLater {
  /** The last keystroke asked for the hint that ends the game. Asking for the same again takes it. */
  asking: Aid | null;
  /** It finishes a game that was lost: there are no limits and no points. */
  finishing: boolean;
}

export interface SudokuState extends Shown, Partial<ShownLater> {
  status: 'started' | 'game-won' | 'game-over';
  cursor: Coord;
  /** Each cell's pencil marks, ascending. */
  notes: number[][];
  /** The cells that `v` has selected, or none. The block stays through `a`, whose digits then note all of it. */
  block: number[];
  /** The digit to highlight after `/`, `*`, `n` or `N`, until Escape; otherwise 0. */
  search: number;
  /** Whole lines that the `:` line may become. The right arrow takes the first. */
  completions: string[];
  /** Every cell is filled, and some are wrong. */
  fullButWrong: boolean;
  /** Counting the last, which ends the game; `null` where there is no limit. From rules 2 on. */
  hintsLeft?: number | null;
  /** The coloured cells, whose `digit` is 0, and the coloured notes. From rules 3 on. */
  colors?: { cell: number; digit: number; color: number }[];
  /** The digit whose notes are lit, or 0. From rules 3 on. */
  lit?: number;
  canUndo: boolean;
  canRedo: boolean;
  /** What a win now would earn; 0 once the run is lost. */
  score: number;
}

/** The solver's own marks on the board. */
export interface Paint {
  /** For each cell, its colour and those of its nine notes, packed as `paint.ts` says. */
  colors: readonly number[];
  /** The digit whose notes are lit, or 0. */
  lit: number;
}

/** One step of the player's undo history: a list that sims share, so that no step copies it. */
export interface Change {
  /** The grid on the other side of the change. */
  grid: string;
  /** `cell << 9 | mask` for the notes that differ. Flipping them both undoes and redoes. */
  flips: number[];
  /** The paint on the other side of the change. */
  paint: Paint;
  cell: number;
  rest: Change | null;
}

/** A motion as it was typed. */
export interface Motion {
  id: MotionId;
  key: string;
  /** 0 if none was typed. */
  count: number;
  /** The key that completed it, such as the digit after `f`. */
  argument: string;
}

/** What `f`, `F`, `t` or `T` looks for along the row. */
export interface Find {
  /** A digit, or `.` for a blank. */
  value: string;
  backwards: boolean;
  /** It stops one cell short, as `t` does. */
  till: boolean;
}

export type ActionOf<Kind> = Extract<SudokuAction, { kind: Kind }>;

/** Parts of the rules. Each throws if it is not at hand. */
export interface LateCode {
  vim(): VimKeys;
  plain(): PlainKeys;
  tools(): Tools;
}

interface VimKeys {
  press(sim: Sim, key: string): void;
  move(sim: Sim, motion: Motion): void;
  enterMode(sim: Sim, mode: Mode): void;
  canInterrupt(sim: Sim): boolean;
}

interface PlainKeys {
  isPlainKey(key: unknown): boolean;
  pressPlain(sim: Sim, key: string): void;
}

/** A step changes a shallow copy, so whatever a sim points to is replaced and never altered. */
export interface Sim extends Shown, ShownLater, LateCode {
  definition: SudokuDefinition;
  features: Features;
  cell: number;
  /** Masks, with bit d-1 for digit d. */
  notes: number[];
  paint: Paint;
  /** The colour last used, which `S` takes when it has no count. */
  brush: number;
  /** Within one keystroke: it has asked for the next step. */
  seeking: boolean;
  /** The block's fixed corner, or -1. */
  anchor: number;
  /** `r` or `c`: one digit ends edit mode. */
  single: boolean;
  undo: Change | null;
  redo: Change | null;
  /** The board before the digits now being typed into one cell, which undo takes back together. */
  typing: Pick<Sim, 'grid' | 'notes' | 'paint' | 'undo'> | null;
  lastMotion: Motion | null;
  lastFind: Find | null;
  lastSearch: string;
  searchLit: boolean;
  marks: Record<string, number>;
  /** While the arrows walk the history: what had been typed, and the index reached. */
  recall: [typed: string, index: number] | null;
  /** Candidates that `K` has ruled out, as masks. They stay false whatever is entered later. */
  ruledOut: number[];
  /** What hints have told, which is free to hear again. */
  told: string[];
  /** An explanation was charged for, and has not yet come to its digit. */
  digitPaidFor: boolean;
  /** What `asking` was before this keystroke. */
  asked: Aid | null;
  /** The keystroke at which a `d` last deleted something, so that the next may complete `dd`. */
  deletedAt: number | null;
}

/** What a keystroke may ask of the part of the rules in `tools.ts`. */
export interface Tools {
  hint(sim: Sim): void;
  explain(sim: Sim): void;
  candidatesLeft(sim: Sim): number[];
  showStep(sim: Sim, found: Step | null): void;
  applyExplanation(sim: Sim): void;
  dismissExplanation(sim: Sim): void;
  fillNotes(sim: Sim): void;
  check(sim: Sim): void;
  colorSelection(sim: Sim, color: number, digit: number): void;
  uncolor(sim: Sim): void;
  keptOnNotes(paint: Paint, notes: readonly number[]): Paint;
  colorsIn(paint: Paint): NonNullable<SudokuState['colors']>;
  light(sim: Sim, digit: number): void;
  playPaint(sim: Sim, action: ActionOf<'color' | 'light'>): string | undefined;
  playPaste(sim: Sim, action: ActionOf<'paste'>): string | undefined;
  typeText(sim: Sim, text: string): void;
  completionsOf(sim: Sim): string[];
  recall(sim: Sim, way: 'older' | 'newer'): void;
  runLine(sim: Sim, line: string): void;
  playPosition(sim: Sim, position: ActionOf<'position'>): string | undefined;
  ruledOutBy(position: Position, solution: string): number[];
}

export interface SudokuTypes {
  options: SudokuOptions;
  definition: SudokuDefinition;
  sim: Sim;
  state: SudokuState;
  action: SudokuAction;
}

export type SudokuTimeline = Timeline<SudokuDefinition, SudokuState, SudokuAction>;
