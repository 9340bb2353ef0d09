import type { ReactiveController } from 'lit';
import type { Direction, GameTypes } from '../../core/types.js';
import type { GameController } from '../GameController.js';
import { Scope, windowOf } from '../Scope.js';
import { directionAlong } from './Gestures.js';

/** The standard layout, by index. */
const BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start'] as const;
const DEAD_ZONE = 0.25;

export type PadButton = (typeof BUTTONS)[number] | Direction;

export interface Pad {
  /** The left stick or the d-pad, from -1 to 1; `y` grows downwards. */
  x: number;
  y: number;
  held: PadButton[];
}

function readPad({ axes, buttons }: Gamepad): Pad {
  const down = (index: number) => +!!buttons[index]?.pressed;
  const [stickX = 0, stickY = 0] = Math.hypot(axes[0], axes[1]) > DEAD_ZONE ? axes : [];
  const x = down(15) - down(14) || stickX;
  const y = down(13) - down(12) || stickY;
  const held: PadButton[] = BUTTONS.filter((_, index) => down(index));
  if (Math.hypot(x, y) > 0.6) held.push(directionAlong(x, y));
  return { x, y, held };
}

/**
 * Gamepads have no events for buttons, so they are polled: only while one is plugged in and the game has focus.
 * Outside play the pad works the screens: directions move between buttons, A presses one and B goes back.
 */
export class Gamepads<G extends GameTypes> implements ReactiveController {
  /** The connected pads, in order, as of the last frame. */
  pads: Pad[] = [];
  #frame = 0;
  readonly #scope = new Scope();
  readonly #game: GameController<G>;
  readonly #onPress: (button: PadButton, pad: number) => void;

  /** `onPress` hears each new press during play, other than Start, which pauses. */
  constructor(game: GameController<G>, onPress: (button: PadButton, pad: number) => void) {
    this.#game = game;
    this.#onPress = onPress;
    game.addPart(this);
  }

  hostConnected(): void {
    const { host } = this.#game;
    this.#scope.listen(windowOf(host), 'gamepadconnected', () => this.hostUpdated());
    this.#scope.listen(host, 'focusin', () => this.hostUpdated());
    this.#scope.add(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    });
  }

  hostDisconnected(): void {
    this.#scope.close();
  }

  hostUpdated(): void {
    if (!this.#frame) this.#poll();
  }

  readonly #poll = (): void => {
    const before = this.pads;
    this.pads = this.#game.presence.focused ? connectedPads().map(readPad) : [];
    this.#frame = this.pads.length && requestAnimationFrame(this.#poll);
    this.pads.forEach(({ held }, pad) => {
      for (const button of held) if (!before[pad]?.held.includes(button)) this.#press(button, pad);
    });
  };

  #press(button: PadButton, pad: number): void {
    const game = this.#game;
    if (game.status === 'started') return button === 'start' ? game.pause('player') : this.#onPress(button, pad);
    const root = game.host.shadowRoot;
    const buttons = [...(root?.querySelectorAll<HTMLElement>('.overlay button:enabled, .viewer button') ?? [])];
    const at = buttons.indexOf(root?.activeElement as HTMLElement);
    const step = { up: -1, left: -1, down: 1, right: 1 }[button as Direction];
    if (step) buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
    else if (button === 'a' && at >= 0) buttons[at].click();
    else if (button === 'a' || button === 'start') game.primary();
    else if (button === 'b') game.back();
  }
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // Insecure pages lack the method, and a permissions policy makes it throw.
    return [];
  }
}
