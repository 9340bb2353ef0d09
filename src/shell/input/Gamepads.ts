import type { Direction } from '../../core/types.js';
import { onAbort, windowOf, type Host, type Part } from '../page/host.js';
import { directionAlong } from './Gestures.js';

/** The standard layout, by index. */
const BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start'] as const;
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
/** A stick counts from this tilt, and is a press of a direction from the second. */
const DEAD_ZONE = 0.25;
const PRESS_TILT = 0.6;

export type PadButton = (typeof BUTTONS)[number] | Direction;

export interface Pad {
  /** The left stick or the d-pad, from -1 to 1; `y` grows downwards. */
  x: number;
  y: number;
  held: PadButton[];
}

function readPad({ axes, buttons }: Gamepad): Pad {
  const isDown = (index: number) => !!buttons[index]?.pressed;
  const axisOf = (less: number, more: number) => (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0);
  const [stickX = 0, stickY = 0] = Math.hypot(axes[0], axes[1]) > DEAD_ZONE ? axes : [];
  const x = axisOf(D_PAD.left, D_PAD.right) || stickX;
  const y = axisOf(D_PAD.up, D_PAD.down) || stickY;
  const held: PadButton[] = BUTTONS.filter((_, index) => isDown(index));
  if (Math.hypot(x, y) > PRESS_TILT) held.push(directionAlong(x, y));
  return { x, y, held };
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // Insecure pages lack the method, and a permissions policy makes it throw.
    return [];
  }
}

export interface GamepadsContext {
  host: Host;
  isFocused(): boolean;
  /** Hears each new press. */
  onPress(button: PadButton, pad: number): void;
}

/** Gamepads have no events for buttons, so they are polled: only while one is plugged in and the game has focus. */
export class Gamepads implements Part {
  readonly #context: GamepadsContext;
  #pads: Pad[] = [];
  #frame = 0;

  constructor(context: GamepadsContext) {
    this.#context = context;
  }

  /** The connected pads, in order, as of the last frame. */
  get pads(): readonly Pad[] {
    return this.#pads;
  }

  hostConnected(signal: AbortSignal): void {
    const { host } = this.#context;
    windowOf(host).addEventListener('gamepadconnected', () => this.hostUpdated(), { signal });
    host.addEventListener('focusin', () => this.hostUpdated(), { signal });
    onAbort(signal, () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    });
  }

  hostUpdated(): void {
    if (!this.#frame) this.#poll();
  }

  readonly #poll = (): void => {
    const { isFocused, onPress } = this.#context;
    const before = this.#pads;
    this.#pads = isFocused() ? connectedPads().map(readPad) : [];
    this.#frame = this.#pads.length ? requestAnimationFrame(this.#poll) : 0;
    this.#pads.forEach(({ held }, pad) => {
      for (const button of held) if (!before[pad]?.held.includes(button)) onPress(button, pad);
    });
  };
}
