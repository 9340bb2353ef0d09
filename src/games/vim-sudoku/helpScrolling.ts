import { own } from '../../core/json.js';
import { readKey, type Part, type Shell } from '../../shell/index.js';
import type { SudokuTypes } from './engine/types.js';

/** In pixels. */
const SCROLL_STEPS = { j: 40, k: -40 };

/** Lets `j` and `k` scroll the help. */
export function helpScrolling({ host }: Shell<SudokuTypes>): Part {
  function onKeyDown(event: KeyboardEvent): void {
    const step = own(SCROLL_STEPS, readKey(event)?.key ?? '');
    const help = host.shadowRoot?.querySelector('[part~=help-screen]');
    if (!step || !help) return;
    help.scrollTop += step;
    event.preventDefault();
    event.stopPropagation();
  }
  return { hostConnected: (signal) => host.addEventListener('keydown', onKeyDown, { signal }) };
}
