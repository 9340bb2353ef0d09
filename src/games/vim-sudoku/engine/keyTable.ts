import { INTERRUPT } from './keys/basics.js';
import { hasRow, type Features } from './versions.js';

/** `edit` follows `i`, `r` and `c`; `notes` follows `a`; `visual` follows `v`; `command` is the `:` line. */
export type Mode = 'normal' | 'edit' | 'notes' | 'visual' | 'command';

const MOVING: readonly Mode[] = ['normal', 'notes', 'visual'];
const BOARD: readonly Mode[] = [...MOVING, 'edit'];
const NORMAL: readonly Mode[] = ['normal'];
const LINE: readonly Mode[] = ['command'];
const DIGITS = '1 2 3 4 5 6 7 8 9';

/** For each group and id: the keys, the modes in which they work, and what must follow them. */
const KEYS = {
  move: {
    step: ['h j k l', MOVING],
    arrows: ['ArrowLeft ArrowDown ArrowUp ArrowRight', BOARD],
    row_ends: ['0 ^ $', MOVING],
    home_end: ['Home End', BOARD],
    row: ['gg G', MOVING],
    column: ['|', MOVING],
    blank: ['w b', MOVING],
    box: ['{ }', MOVING],
    find: ['f F t T', MOVING, 'digit'],
    find_again: ['; ,', MOVING],
    search: ['/', MOVING, 'digit'],
    search_cell: ['*', MOVING],
    search_again: ['n N', MOVING],
    go_mark: ["` '", MOVING, 'letter'],
    mark: ['m', MOVING, 'letter'],
    repeat: ['.', MOVING],
    count: [DIGITS, ['normal', 'visual']],
  },
  edit: {
    insert: ['i', NORMAL],
    replace: ['r c', NORMAL],
    delete: ['x d Delete', MOVING],
    notes: ['a', ['normal', 'visual']],
    visual: ['v', ['normal', 'visual']],
    corner: ['o O', ['visual']],
    digit: [DIGITS, ['edit', 'notes']],
    erase: ['Backspace Delete', ['edit', 'notes', 'visual']],
    leave: ['Escape Enter Ctrl-[', BOARD],
    interrupt: [INTERRUPT, ['edit', 'notes', 'visual', 'command']],
    undo: ['u', ['normal', 'notes']],
    redo: ['U Ctrl-r', ['normal', 'notes']],
  },
  paint: {
    color_cell: ['s', MOVING, 'digit'],
    color_note: ['S', MOVING, 'digit'],
    light: ['z', MOVING, 'digit'],
  },
  game: {
    hint: ['H', NORMAL],
    explain: ['K', NORMAL],
    apply: ['A', NORMAL],
    pause: ['p', MOVING],
    quit: ['q', NORMAL],
    exit: ['ZZ ZQ', NORMAL],
    help: ['?', MOVING],
    line: [':', MOVING],
  },
  line: {
    run: ['Enter', LINE],
    complete: ['ArrowRight', LINE],
    history: ['ArrowUp ArrowDown', LINE],
    rub_out: ['Backspace', LINE],
    cancel: ['Escape Ctrl-[', LINE],
  },
} as const;

/** Its heading is `group_<group>` in the locales. */
export type KeyGroup = keyof typeof KEYS;
export type KeyId<Group extends KeyGroup = KeyGroup> = Group extends KeyGroup ? keyof (typeof KEYS)[Group] : never;
export type MotionId = Exclude<KeyId<'move'>, 'mark' | 'repeat' | 'count'>;

/** The rows that came after the first rules. */
const NEEDS: Partial<Record<KeyId, keyof Features>> = {
  corner: 'moreVimKeys',
  interrupt: 'moreVimKeys',
  exit: 'moreVimKeys',
  apply: 'appliesSteps',
  color_cell: 'paints',
  color_note: 'paints',
  light: 'paints',
};

export interface KeyRow {
  /** Its description is `key_<id>` in the locales. */
  id: KeyId;
  group: KeyGroup;
  /** Values of `KeyboardEvent.key`, but for pairs such as `gg` and chords such as `Ctrl-r`. */
  keys: string[];
  modes: readonly Mode[];
  /** One more key completes the command. */
  argument?: 'digit' | 'letter';
  needs?: keyof Features;
}

/** Every key of the game. The parser, the help and the reference all read this. */
export const KEY_TABLE: readonly KeyRow[] = Object.entries(KEYS).flatMap(([group, rows]) =>
  Object.entries<readonly [string, readonly Mode[], string?]>(rows).map(
    ([id, [keys, modes, argument]]) =>
      ({ id, group, keys: keys.split(' '), modes, argument, needs: NEEDS[id as KeyId] }) as KeyRow,
  ),
);

const BOUND = new Map(
  KEY_TABLE.flatMap((row) => row.modes.flatMap((mode) => row.keys.map((key) => [mode + key, row]))),
);

/** What a key does in a mode, under these rules. */
export function rowFor({ mode, features }: { mode: Mode; features: Features }, key: string): KeyRow | undefined {
  const row = BOUND.get(mode + key);
  return row && hasRow(features, row) ? row : undefined;
}

/** The first keys of `gg` and `ZZ`. */
export const PAIR_STARTS = ['g', 'Z'];
