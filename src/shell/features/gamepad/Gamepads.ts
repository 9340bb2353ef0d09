import { Emitter } from '../../kernel/Emitter.js';
import { directionAlong } from '../../kernel/input/Pointer.js';
import { connectedPads, type Pad, type PadButton } from '../../kernel/input/keys.js';
import type { Part } from '../../kernel/page/host.js';
import type { Page } from '../../kernel/page/Page.js';

/** A gamepad's buttons in the standard layout, by index. */
const PAD_BUTTONS: PadButton[] = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start'];
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
/** A stick counts from this tilt, and is a press of a direction from the second. */
const DEAD_ZONE = 0.25;
const PRESS_TILT = 0.6;

const IDLE: Pad = { x: 0, y: 0, held: [] };

/** What is known of a connected device. */
interface Device {
  /** Its first two axes have been seen at rest in the centre, as a stick's are and a pedal's are not. */
  hasStick: boolean;
  /** Its place among the pads, from its first use until it is unplugged. */
  seat?: number;
}

const isTilted = ({ axes }: Gamepad): boolean => Math.hypot(axes[0], axes[1]) > DEAD_ZONE;

function readPad(gamepad: Gamepad, { hasStick }: Device): Pad {
  const isDown = (index: number) => !!gamepad.buttons[index]?.pressed;
  const axisOf = (less: number, more: number) => (isDown(more) ? 1 : 0) - (isDown(less) ? 1 : 0);
  const [stickX = 0, stickY = 0] = hasStick && isTilted(gamepad) ? gamepad.axes : [];
  const x = axisOf(D_PAD.left, D_PAD.right) || stickX;
  const y = axisOf(D_PAD.up, D_PAD.down) || stickY;
  const held: PadButton[] = PAD_BUTTONS.filter((_, index) => isDown(index));
  if (Math.hypot(x, y) > PRESS_TILT) held.push(directionAlong(x, y));
  return { x, y, held };
}

interface GamepadEvents {
  /** The pads that have been used, by seat, as of this frame. An empty seat has an idle pad. */
  read: [pads: readonly Pad[]];
  press: [button: PadButton, pad: number];
  /** A pad that somebody was using has been unplugged. */
  lost: [];
}

/** Gamepads have no events for buttons, so they are polled: only while one is plugged in and the game has focus. */
export class Gamepads extends Emitter<GamepadEvents> implements Part {
  readonly #page: Page;
  /** By the browser's index. */
  readonly #devices = new Map<number, Device>();
  #pads: Pad[] = [];
  #frame = 0;

  constructor(page: Page) {
    super();
    this.#page = page;
    page.parts.add(this);
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  hostUpdated(): void {
    if (!this.#frame) this.#poll();
  }

  readonly #poll = (): void => {
    const before = this.#pads;
    const { focused } = this.#page;
    const gamepads = focused ? connectedPads() : [];
    this.#frame = gamepads.length ? requestAnimationFrame(this.#poll) : 0;
    this.#pads = this.#read(gamepads);
    this.emit('read', this.#pads);
    if (focused) this.#forgetAllBut(gamepads);
    this.#pads.forEach(({ held }, pad) => {
      for (const button of held) if (!before[pad]?.held.includes(button)) this.emit('press', button, pad);
    });
  };

  #read(gamepads: Gamepad[]): Pad[] {
    const pads: Pad[] = [];
    // People expect sides in the order in which their pads were plugged in, whoever moves first.
    let place = 0;
    for (const gamepad of gamepads) {
      const isStandard = gamepad.mapping === 'standard';
      const device = this.#devices.get(gamepad.index) ?? { hasStick: !isTilted(gamepad) };
      this.#devices.set(gamepad.index, device);
      // A known pad may have been tilted when it was first seen. A pedal, too, passes the centre, but never rests there.
      device.hasStick ||= isStandard && !isTilted(gamepad);
      const pad = readPad(gamepad, device);
      if (pad.x || pad.y || pad.held.length) device.seat ??= this.#freeSeat(place);
      if (device.seat !== undefined) pads[device.seat] = pad;
      if (isStandard || device.seat !== undefined) place++;
    }
    return Array.from(pads, (pad) => pad ?? IDLE);
  }

  #freeSeat(preferred: number): number {
    const taken = [...this.#devices.values()].map(({ seat }) => seat);
    return [preferred, ...taken.keys()].find((seat) => !taken.includes(seat))!;
  }

  #forgetAllBut(gamepads: Gamepad[]): void {
    for (const [index, { seat }] of this.#devices) {
      if (gamepads.some((gamepad) => gamepad.index === index)) continue;
      this.#devices.delete(index);
      if (seat !== undefined) this.emit('lost');
    }
  }
}
