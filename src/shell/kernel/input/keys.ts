import { own } from '../../../core/json.js';
import type { Direction } from '../../../core/types.js';
import { Layout } from './Layout.js';

export interface KeyPress {
  /** The command that was meant, whatever the layout: `h`, `G`, `$`, `Escape`, `Ctrl-r`. */
  key: string;
  /** The physical key. */
  code: string;
  repeat: boolean;
  /** Set while Shift is down, for the keys whose names do not show it. */
  shift?: boolean;
  /** Set while Cmd is down, which `key` reads as Ctrl. Leave most such presses to the browser. */
  command?: boolean;
}

const SILENT = /^(Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|CapsLock|NumLock|ScrollLock|Tab)$/;

/** Windows hides Shift from the numpad: with Num Lock on, it only turns a digit into an arrow. */
const isShifted = (event: KeyboardEvent): boolean =>
  event.shiftKey || (/^Numpad\d/.test(event.code) && !/^\d/.test(event.key) && event.getModifierState('NumLock'));

/** Reads a key event. Returns nothing for a bare modifier, Tab, or an Alt shortcut. */
export function readKey(event: KeyboardEvent, layout = new Layout()): KeyPress | undefined {
  const { code, repeat, shiftKey } = event;
  // Chromium may have no name for a key that types two letters, as Arabic's lam-alef does.
  let key = (event.key || (code ? 'Unidentified' : '')).normalize('NFKC');
  if (!key || SILENT.test(key)) return undefined;
  // Windows reports AltGr as Ctrl and Alt, and macOS types these symbols with Option alone.
  const typedWithAlt = event.getModifierState('AltGraph') || (event.altKey && /^[$^{}|[\]@#\\]$/.test(key));
  if (event.altKey && !typedWithAlt) return undefined;

  key = layout.commandOf(key, event, typedWithAlt);
  if (/^[a-z]$/i.test(key) && event.getModifierState('CapsLock')) {
    key = shiftKey ? key.toUpperCase() : key.toLowerCase();
  }
  const withControl = event.metaKey || (event.ctrlKey && !typedWithAlt);
  const modifiers = { ...(isShifted(event) && { shift: true }), ...(event.metaKey && { command: true }) };
  return { key: withControl ? `Ctrl-${key}` : key, code, repeat, ...modifiers };
}

const DIRECTIONS: Record<string, Direction> = {
  ...{ ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' },
  ...{ KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right' },
  ...{ k: 'up', j: 'down', h: 'left', l: 'right' },
};

/** Arrows, hjkl, and WASD by physical position. */
export const directionOf = ({ key, code }: KeyPress): Direction | undefined =>
  key.startsWith('Ctrl-') ? undefined : (own(DIRECTIONS, code) ?? own(DIRECTIONS, key));

/** Space or Enter, which press a button. */
export const isActivation = (key: string): boolean => key === ' ' || key === 'Enter';

/** Whether the event comes from the host's own content, in a slot. */
export function isFromSlot(event: KeyboardEvent): boolean {
  const path = event.composedPath() as HTMLElement[];
  const inside = path.slice(0, path.indexOf(event.currentTarget as HTMLElement));
  return inside.some((node) => node.matches?.('slot[name=start],slot[name=end]'));
}

/** Whether the event's own target needs this key: a field, a button being pressed, or a screen being scrolled. */
export function belongsToTarget(event: KeyboardEvent): boolean {
  const [target] = event.composedPath() as HTMLElement[];
  const { key } = event;
  if (target.isContentEditable || target.matches?.('textarea,select,input:not([type=range])')) {
    return key !== 'Escape' || event.isComposing;
  }
  if (target.matches?.('[type=range]')) return /^(Page|Home|End)/.test(key);
  if (target.closest?.('.card.wide') && /^(ArrowUp|ArrowDown|Page|Home|End)/.test(key)) return true;
  return isActivation(key) && !!target.matches?.('button,a[href],summary,[role=button]');
}

export type PadButton = 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'select' | 'start' | Direction;

export interface Pad {
  /** The left stick or the d-pad, from -1 to 1; `y` grows downwards. */
  x: number;
  y: number;
  held: PadButton[];
}

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // Insecure pages lack the method, and a permissions policy makes it throw.
    return [];
  }
}
