import { msToNextMinute } from '../../shell/countdown.js';
import { onAbort, windowOf, type Part } from '../../shell/kernel/page/host.js';

/** Calls `onChange` each minute, and when another tab stores something. A timer for midnight would be late after sleep. */
export const watchTimeAndTabs = (host: HTMLElement, onChange: () => void): Part => ({
  hostConnected(signal) {
    let timer: number;
    const everyMinute = () => {
      timer = setTimeout(everyMinute, msToNextMinute());
      onChange();
    };
    everyMinute();
    onAbort(signal, () => clearTimeout(timer));
    windowOf(host).addEventListener('storage', onChange, { signal });
    for (const type of ['visibilitychange', 'DOMContentLoaded'])
      host.ownerDocument.addEventListener(type, onChange, { signal });
  },
});
