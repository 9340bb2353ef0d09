import type { Entry } from '../../../core/replay.js';
import { unpack } from './actions.js';
import { sudokuRules } from './rules.js';
import type { Sim, SudokuDefinition } from './types.js';

/** The text of a code is `tip_<code>` in the locales. */
export interface Tip {
  code: 'count' | 'jump' | 'replace' | 'stay';
  /** What was `typed`, how many `times`, the `better` keys, and the keystrokes that they would have `saved` in all. */
  params: { typed: string; times: number; better: string; saved: number };
}

const SYMBOLS: Record<string, string> = { ArrowLeft: '←', ArrowDown: '↓', ArrowUp: '↑', ArrowRight: '→' };

const after = (sim: Sim, entry: Entry) => sudokuRules.step(sim, unpack(entry as string)) as Sim;

/** One character for an action: a plain normal-mode key itself, `D` for an entry, `E` for leaving `i`, otherwise `_`. */
function symbolOf(before: Sim, key: Entry, sim: Sim): string {
  if (typeof key !== 'string' || before.pending || sim.message) return '_';
  if (before.mode === 'edit' && !before.single) return sim.mode === 'normal' ? 'E' : +key ? 'D' : '_';
  return before.mode === 'normal' && /^([hjklixd]$|Arrow)/.test(key) ? (SYMBOLS[key] ?? key) : '_';
}

/** Up to three habits in a run's log that cost keystrokes, the dearest first. Each count of keys saved stands alone. */
export function sudokuTips(definition: SudokuDefinition, log: readonly Entry[]): Tip[] {
  const sims = [sudokuRules.start(definition)];
  let symbols = '';
  for (const entry of log) {
    if (typeof entry === 'number') continue;
    const before = sims.at(-1)!;
    sims.push(after(before, entry));
    symbols += symbolOf(before, entry, sims.at(-1)!);
  }

  const tips: Record<string, Tip> = {};
  const tally = (code: Tip['code'], typed: string, better: string, saved: number) => {
    const { params } = (tips[code + better] ??= { code, params: { typed, times: 0, better, saved: 0 } });
    params.times++;
    params.saved += saved;
  };
  for (const [typed, key] of symbols.matchAll(/([hjkl←-↓])\1{2,}/g)) {
    const better = typed.length + key;
    tally('count', typed.length > 9 ? `${key.repeat(9)}…` : typed, better, typed.length - better.length);
  }
  for (const { 0: typed, index } of symbols.matchAll(/[hjkl←-↓]{2,}/g)) {
    const from = sims[index];
    const to = sims[index + typed.length].cell;
    for (const better of ['w', 'b', '$', '0', 'G', 'gg']) {
      const saved = typed.length - better.length;
      if (saved && to !== from.cell && [...better].reduce(after, from).cell === to)
        tally('jump', typed.slice(0, 9), better, saved);
    }
  }
  symbols.match(/[xd]iDE/g)?.forEach(() => tally('replace', 'xi', 'r', 2));
  symbols.match(/E[hjkl←-↓]i/g)?.forEach(() => tally('stay', 'i', '←↓↑→', 2));

  return Object.values(tips)
    .sort((a, b) => b.params.saved - a.params.saved)
    .filter((tip, _, all) => tip.params.saved > 1 && tip === all.find(({ code }) => code === tip.code))
    .slice(0, 3);
}
