import { clamp } from '../../../core/math.js';
import type { GameTypes } from '../../../core/types.js';
import type { Host, Part } from '../page/host.js';
import type { Screens } from '../screens/Screens.js';
import type { Session } from '../session/Session.js';
import { hasEnded } from '../session/transitions.js';
import { isActivation } from './keys.js';

/** Presses this close together are one run of presses. */
const RUN_GAP_MS = 600;
/** Somebody who pressed this recently is still playing, and has not yet seen that the game is over. */
const STILL_PLAYING_MS = 1500;
/** A press this soon and this near is the second half of a double press. */
const DOUBLE_PRESS_MS = 450;
const DOUBLE_PRESS_PX = 24;
/** Repeats of a press that opened a screen are ignored for no longer than this, since they may be play. */
const MAX_ECHO_MS = 1000;

/** What is on show. */
export interface Scene {
  /** Changes whenever anything appears that a press could act on differently. */
  id: string;
  /** `play` takes the game's input. An `interlude` comes between two levels, and a `result` after the last. */
  kind: 'play' | 'interlude' | 'result' | 'question' | 'menu';
}

interface Press {
  device: 'keys' | 'pointer' | 'pad';
  /** The key or the button. */
  name?: string;
  x?: number;
  y?: number;
  at: number;
}

interface Guard {
  /** The last press before the scene appeared. */
  cause: Press;
  /** Whether any press of that device is ignored, or only that press again. */
  wide: boolean;
  until: number;
  limit: number;
}

const isSamePress = (a: Press, b: Press): boolean =>
  a.name === b.name && Math.hypot((a.x ?? 0) - (b.x ?? 0), (a.y ?? 0) - (b.y ?? 0)) <= DOUBLE_PRESS_PX;

/** Keeps the input that brought a screen up, and the run of presses that it was part of, from also pressing it. */
export class PressGuard implements Part {
  readonly #host: Host;
  readonly #sceneNow: () => Scene;
  #scene?: Scene;
  /** The last press on this scene. */
  #lastPress?: Press;
  #guard?: Guard;
  /** The scene on which the finger or the mouse button went down; nothing if that press was ignored. */
  #pressedOn?: Scene;
  #pointerIsDown = false;

  constructor(host: Host, sceneNow: () => Scene) {
    this.#host = host;
    this.#sceneNow = sceneNow;
  }

  hostConnected(signal: AbortSignal): void {
    const options = { signal, capture: true };
    this.#host.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    this.#host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    this.#host.addEventListener('click', (event) => this.#onClick(event), options);
  }

  hostUpdated(): void {
    this.#followScene();
  }

  /** Whether a new press of a gamepad's button counts. */
  allowsPad(button: string): boolean {
    const isGuarded = this.#isGuarded({ device: 'pad', name: button, at: performance.now() });
    return !isGuarded || (button !== 'a' && button !== 'start');
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const isGuarded = this.#isGuarded({ device: 'keys', name: key, at: event.timeStamp });
    // Only these would dismiss a screen. Tab and the browser's shortcuts always work.
    const dismisses = isActivation(key) || (key === 'q' && this.#guard?.wide);
    if (isGuarded && dismisses) swallow(event);
  }

  #onPointerDown(event: PointerEvent): void {
    const isGuarded = this.#isGuarded({ device: 'pointer', x: event.clientX, y: event.clientY, at: event.timeStamp });
    this.#pressedOn = isGuarded ? undefined : this.#scene;
    this.#pointerIsDown = true;
    // The default stays, so that a swipe still scrolls the page.
    if (isGuarded) event.stopImmediatePropagation();
  }

  #onClick(event: MouseEvent): void {
    this.#followScene();
    // A click that counts no presses comes from a keyboard or a script, and a screen reader's has no `pointerdown`.
    if (!event.detail || !this.#pointerIsDown) return;
    this.#pointerIsDown = false;
    if (this.#pressedOn !== this.#scene) swallow(event);
  }

  #isGuarded(press: Press): boolean {
    this.#followScene();
    this.#lastPress = press;
    const guard = this.#guard;
    if (!guard || press.at > guard.until || press.device !== guard.cause.device) return false;
    if (!guard.wide && !isSamePress(press, guard.cause)) {
      this.#guard = undefined;
      return false;
    }
    const nextPressBy = press.at + (guard.wide ? RUN_GAP_MS : DOUBLE_PRESS_MS);
    guard.until = clamp(nextPressBy, guard.until, guard.limit);
    return true;
  }

  #followScene(): void {
    const before = this.#scene;
    const scene = this.#sceneNow();
    if (scene.id === before?.id) return;
    this.#scene = scene;
    this.#guard = this.#lastPress && before && guardFor(before, scene, this.#lastPress);
    this.#lastPress = undefined;
  }
}

function guardFor(before: Scene, scene: Scene, cause: Press): Guard | undefined {
  // A key's second press follows the focus, which a menu puts on nothing that does harm.
  if (scene.kind === 'menu' && cause.device !== 'pointer') return undefined;
  // Between levels, another key than the last is a quick player's way on; a finger's next tap is still a step.
  const interrupted = scene.kind === 'result' || (scene.kind === 'interlude' && cause.device === 'pointer');
  if (before.kind !== 'play' || !interrupted) {
    return { cause, wide: false, until: cause.at + DOUBLE_PRESS_MS, limit: cause.at + MAX_ECHO_MS };
  }
  const until = clamp(performance.now(), cause.at, cause.at + STILL_PLAYING_MS - RUN_GAP_MS) + RUN_GAP_MS;
  return { cause, wide: true, until, limit: Infinity };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** What a game has on show. A screen that a game draws while it is started lies between two levels. */
export function sceneOf<G extends GameTypes>({ status }: Session<G>, screens: Screens<G>): Scene {
  const { current, panel } = screens;
  let kind: Scene['kind'] = current === 'question' ? 'question' : 'menu';
  if (status === 'started') kind = screens.draw(status) ? 'interlude' : 'play';
  else if (hasEnded(status) && !current) kind = 'result';
  return { kind, id: [kind, status, current, panel].join() };
}
