import type { Pad } from './simTypes.js';
import type { Button } from './types.js';

/** A log stores a button by its place here. */
export const BUTTONS: Button[] = ['sprint', 'pass', 'lob', 'shoot', 'tackle', 'switch'];

export const bitOf = (button: Button): number => 1 << BUTTONS.indexOf(button);

export const isHeld = (pad: Pad, button: Button): boolean => (pad.held & bitOf(button)) !== 0;
