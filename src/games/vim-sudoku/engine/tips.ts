import { own } from '../../../core/json.js';
import type { Entry } from '../../../core/replay.js';
import type { Rules } from '../../../core/types.js';
import { unpack } from './actions.js';
import type { Sim, SudokuDefinition, SudokuTypes } from './types.js';

/** The text of a code is `tip_<code>` in the locales. */
export interface Tip {
  code: 'count' | 'jump' | 'replace' | 'stay';
  /** What was `typed`, how many `times`, the `better` keys, and the keystrokes that they would have `saved` in all. */
  params: { typed: string; times: number; better: string; saved: number };
}

const MAX_TIPS = 3;
const MIN_KEYS_SAVED = 2;
/** The most keys that a tip quotes. */
const MAX_QUOTED = 9;
/** The motions that may do the work of several steps. */
const JUMPS = ['w', 'b', '$', '0', 'G', 'gg'];

// A run is written out with one symbol for each keystroke, so that a habit is a pattern in that text.
const KEY_SYMBOLS: Record<string, string> = {
  ...Object.fromEntries([...'hjklixd'].map((key) => [key, key])),
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowRight: '→',
};
const DIGIT_ENTERED = 'D';
const INSERT_LEFT = 'E';
const OTHER = '_';

const STEP = '[hjkl←↓↑→]';
const SAME_STEP_REPEATED = new RegExp(`(${STEP})\\1{2,}`, 'g');
const SEVERAL_STEPS = new RegExp(`${STEP}{2,}`, 'g');
const DELETE_THEN_INSERT = new RegExp(`[xd]i${DIGIT_ENTERED}${INSERT_LEFT}`, 'g');
const LEAVE_INSERT_TO_STEP = new RegExp(`${INSERT_LEFT}${STEP}i`, 'g');

/** One place in a run where other keys would have been fewer. */
interface Waste {
  code: Tip['code'];
  typed: string;
  better: string;
  saved: number;
}

type SudokuRules = Rules<SudokuTypes>;

const after = (rules: SudokuRules, sim: Sim, entry: Entry) => rules.step(sim, unpack(entry as string)) as Sim;

function symbolOf(before: Sim, key: Entry, sim: Sim): string {
  if (typeof key !== 'string' || before.pending || sim.message) return OTHER;
  if (before.mode === 'normal') return own(KEY_SYMBOLS, key) ?? OTHER;
  if (before.mode !== 'edit' || before.single) return OTHER;
  if (sim.mode === 'normal') return INSERT_LEFT;
  return Number(key) ? DIGIT_ENTERED : OTHER;
}

/** The symbols of a run, and the sim before each of them and after the last. */
function transcribe(
  rules: SudokuRules,
  definition: SudokuDefinition,
  log: readonly Entry[],
): { symbols: string; sims: Sim[] } {
  const sims = [rules.start(definition)];
  let symbols = '';
  for (const entry of log) {
    if (typeof entry === 'number') continue;
    const before = sims.at(-1)!;
    const sim = after(rules, before, entry);
    sims.push(sim);
    symbols += symbolOf(before, entry, sim);
  }
  return { symbols, sims };
}

function* wasteIn(rules: SudokuRules, symbols: string, sims: Sim[]): Generator<Waste> {
  for (const [typed, key] of symbols.matchAll(SAME_STEP_REPEATED)) {
    const better = `${typed.length}${key}`;
    const quoted = typed.length > MAX_QUOTED ? `${key.repeat(MAX_QUOTED)}…` : typed;
    yield { code: 'count', typed: quoted, better, saved: typed.length - better.length };
  }
  for (const match of symbols.matchAll(SEVERAL_STEPS)) {
    const [typed] = match;
    const from = sims[match.index];
    const to = sims[match.index + typed.length].cell;
    if (to === from.cell) continue;
    for (const better of JUMPS) {
      const saved = typed.length - better.length;
      if (saved > 0 && [...better].reduce((sim, key) => after(rules, sim, key), from).cell === to) {
        yield { code: 'jump', typed: typed.slice(0, MAX_QUOTED), better, saved };
      }
    }
  }
  const everyMatch = (pattern: RegExp, waste: Waste) => Array.from(symbols.matchAll(pattern), () => waste);
  yield* everyMatch(DELETE_THEN_INSERT, { code: 'replace', typed: 'xi', better: 'r', saved: 2 });
  yield* everyMatch(LEAVE_INSERT_TO_STEP, { code: 'stay', typed: 'i', better: '←↓↑→', saved: 2 });
}

/** Up to three habits in a run's log that cost keystrokes, the worst first. Each count of keys saved stands alone. */
export function sudokuTips(rules: SudokuRules, definition: SudokuDefinition, log: readonly Entry[]): Tip[] {
  if (definition.keys === 'plain') return [];
  const { symbols, sims } = transcribe(rules, definition, log);
  const tips: Record<string, Tip> = {};
  for (const { code, typed, better, saved } of wasteIn(rules, symbols, sims)) {
    const id = code + better;
    tips[id] ??= { code, params: { typed, times: 0, better, saved: 0 } };
    tips[id].params.times++;
    tips[id].params.saved += saved;
  }
  const ranked = Object.values(tips).sort((a, b) => b.params.saved - a.params.saved);
  const isWorstOfItsCode = (tip: Tip) => tip === ranked.find(({ code }) => code === tip.code);
  return ranked.filter((tip) => tip.params.saved >= MIN_KEYS_SAVED && isWorstOfItsCode(tip)).slice(0, MAX_TIPS);
}
