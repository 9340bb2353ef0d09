import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Host, Part } from '../page/host.js';
import type { Screens } from '../screens/Screens.js';
import type { Commands } from '../session/Commands.js';
import type { Session } from '../session/Session.js';
import { Gamepads, type Pad, type PadButton } from './Gamepads.js';
import { belongsToTarget, readKey, type KeyPress } from './keys.js';
import { pressShellKey } from './shellKeys.js';

/** How each direction of a gamepad moves focus between a screen's buttons. */
const FOCUS_STEPS: Partial<Record<PadButton, number>> = { up: -1, left: -1, down: 1, right: 1 };

export interface RouterContext<G extends GameTypes> {
  host: Host;
  hooks: Pick<GameHooks<G>, 'onKey' | 'remapKey' | 'onPadPress'>;
  session: Pick<Session<G>, 'status' | 'run' | 'replay'>;
  screens: Pick<Screens, 'current'>;
  commands: Commands<G>;
  presence: { readonly focused: boolean };
}

/** Decides who gets each key and each press of a gamepad: the game, the shell or the page. */
export class InputRouter<G extends GameTypes> implements Part {
  readonly #context: RouterContext<G>;
  readonly #gamepads?: Gamepads;

  constructor(context: RouterContext<G>) {
    this.#context = context;
    const { host, hooks, presence } = context;
    if (!hooks.onPadPress) return;
    const onPress = (button: PadButton, pad: number) => this.#onPadPress(button, pad);
    this.#gamepads = new Gamepads({ host, isFocused: () => presence.focused, onPress });
  }

  /** The gamepads as of the last frame. */
  get pads(): readonly Pad[] {
    return this.#gamepads?.pads ?? [];
  }

  hostConnected(signal: AbortSignal): void {
    const { host, commands } = this.#context;
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    host.addEventListener('click', () => commands.release(), { signal });
    this.#gamepads?.hostConnected(signal);
  }

  hostUpdated(): void {
    this.#gamepads?.hostUpdated();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || belongsToTarget(event)) return;
    const press = readKey(event);
    if (!press) return;
    this.#context.commands.release();
    if (this.#offerToGame(press) || this.#offerToShell(press)) event.preventDefault();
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
    const { hooks, session, commands } = this.#context;
    if (session.status !== 'started') this.#workScreen(button);
    else if (button === 'start') commands.pause();
    else hooks.onPadPress?.(button, pad);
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
