import type { Button } from './engine/types.js';

export type KeySet = Readonly<Record<'up' | 'left' | 'down' | 'right' | Button, string>>;

/** By physical key. One person may use both sets; of two people, the home side has the first. */
export const KEY_SETS: readonly KeySet[] = [
  {
    ...{ up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' },
    ...{ sprint: 'ShiftLeft', pass: 'KeyX', lob: 'KeyC', shoot: 'Space', tackle: 'KeyV', switch: 'KeyZ' },
  },
  {
    ...{ up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
    ...{ sprint: 'ShiftRight', pass: 'KeyJ', lob: 'KeyK', shoot: 'KeyL', tackle: 'KeyI', switch: 'KeyU' },
  },
];
