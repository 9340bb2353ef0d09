import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Host, Part } from '../page/host.js';
import type { Screens } from '../screens/Screens.js';
import type { Commands } from '../session/Commands.js';
import type { Session } from '../session/Session.js';
import { Drags } from './Drags.js';
import { Gamepads, type Pad, type PadButton } from './Gamepads.js';
import { belongsToTarget, isFromSlot, readKey, type KeyPress } from './keys.js';
import { pressShellKey } from './shellKeys.js';

/** How each direction of a gamepad moves focus between a screen's buttons. */
const FOCUS_STEPS: Partial<Record<PadButton, number>> = { up: -1, left: -1, down: 1, right: 1 };

export interface RouterContext<G extends GameTypes> {
  host: Host;
  hooks: Pick<GameHooks<G>, 'onKey' | 'commandKeys' | 'remapKey' | 'onPadPress'>;
  session: Pick<Session<G>, 'status' | 'run' | 'replay' | 'driver'>;
  screens: Pick<Screens, 'current'>;
  commands: Commands<G>;
  presence: { readonly focused: boolean; scrollIntoView(): void };
  ticker: { readonly held: boolean };
  guard: { allowsPad(button: PadButton): boolean };
}

/** Decides who gets each key, each drag and each press of a gamepad: the game, the shell or the page. */
export class InputRouter<G extends GameTypes> implements Part {
  readonly #context: RouterContext<G>;
  readonly #gamepads?: Gamepads;
  readonly #drags: Drags;
  /** The physical keys whose `keydown` was kept from the page, which must not get their `keyup` either. */
  readonly #keptKeys = new Set<string>();
  /** The clock was waiting for its first input when the pointer last went down. */
  #pressedWhileHeld = false;

  constructor(context: RouterContext<G>) {
    this.#context = context;
    const { host, hooks, presence } = context;
    this.#drags = new Drags(host, () => this.dragsSteer);
    if (!hooks.onPadPress) return;
    const onPress = (button: PadButton, pad: number) => this.#onPadPress(button, pad);
    const onLost = () => {
      if (this.#isPlayed) context.commands.pause();
    };
    this.#gamepads = new Gamepads({ host, isFocused: () => presence.focused, onPress, onLost });
  }

  get #isPlayed(): boolean {
    const { status, driver } = this.#context.session;
    return status === 'started' && !driver!.unattended;
  }

  /** Whether a drag is the game's, and so neither scrolls the page nor moves a carousel. */
  get dragsSteer(): boolean {
    return this.#isPlayed && !this.#context.ticker.held;
  }

  /** The gamepads as of the last frame. */
  get pads(): readonly Pad[] {
    return this.#gamepads?.pads ?? [];
  }

  hostConnected(signal: AbortSignal): void {
    const { host, ticker } = this.#context;
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    host.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal });
    host.addEventListener('pointerdown', () => (this.#pressedWhileHeld = ticker.held), { signal, capture: true });
    host.addEventListener('click', () => this.#onClick(), { signal });
    this.#drags.hostConnected(signal);
    this.#gamepads?.hostConnected(signal);
  }

  hostUpdated(): void {
    this.#drags.hostUpdated();
    this.#gamepads?.hostUpdated();
  }

  /** Plays a key. Returns whether the game or the shell took it. */
  press(press: KeyPress): boolean {
    return this.#offerToGame(press) || this.#offerToShell(press);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) this.#keptKeys.delete(event.code);
    const press = readKey(event, this.#context.hooks.commandKeys);
    if (!press || event.defaultPrevented || isFromSlot(event)) return;
    if (belongsToTarget(event)) {
      // The page sees only the host, so it cannot tell that the visitor is typing in a field.
      if (!press.key.startsWith('Ctrl-')) this.#keepFromPage(event);
      return;
    }
    this.#context.commands.release();
    if (!this.press(press)) return;
    event.preventDefault();
    this.#keepFromPage(event);
  }

  /** Pages with one-key shortcuts seldom look at `defaultPrevented`. */
  #keepFromPage(event: KeyboardEvent): void {
    event.stopPropagation();
    if (!event.repeat) this.#keptKeys.add(event.code);
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (this.#keptKeys.delete(event.code)) event.stopPropagation();
  }

  #onClick(): void {
    const { commands, presence } = this.#context;
    commands.release();
    // An on-screen control starts the clock as the finger lands, but the page must not move until it lifts.
    if (this.#pressedWhileHeld) presence.scrollIntoView();
    this.#pressedWhileHeld = false;
  }

  #offerToGame(press: KeyPress): boolean {
    const { hooks, session } = this.#context;
    return session.status === 'started' && !!hooks.onKey?.(press, session.run!.sim);
  }

  #offerToShell(press: KeyPress): boolean {
    const { hooks, session, screens, commands } = this.#context;
    const scene = { status: session.status, screen: screens.current, replay: session.replay };
    return pressShellKey(hooks.remapKey?.(press) ?? press, scene, commands);
  }

  #onPadPress(button: PadButton, pad: number): void {
    const { hooks, session, commands, guard } = this.#context;
    if (!guard.allowsPad(button)) return;
    if (session.status !== 'started') this.#workScreen(button);
    else if (button === 'start') commands.pause();
    else {
      commands.release();
      hooks.onPadPress?.(button, pad);
    }
  }

  /** Outside play, directions move between the screen's buttons, A presses one and B goes back. */
  #workScreen(button: PadButton): void {
    const { host, commands } = this.#context;
    const root = host.shadowRoot;
    const buttons = [...(root?.querySelectorAll<HTMLElement>('.overlay button:enabled, .viewer button') ?? [])];
    const focused = buttons.indexOf(root?.activeElement as HTMLElement);
    const step = FOCUS_STEPS[button];
    if (step) buttons.at(focused < 0 ? 0 : (focused + step) % buttons.length)?.focus();
    else if (button === 'a' && focused >= 0) buttons[focused].click();
    else if (button === 'a' || button === 'start') commands.primary();
    else if (button === 'b') commands.back();
  }
}
