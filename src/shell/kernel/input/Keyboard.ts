import type { GameTypes } from '../../../core/types.js';
import { addUntil } from '../Emitter.js';
import type { Part } from '../page/host.js';
import type { Page } from '../page/Page.js';
import type { Commands } from '../screens/Commands.js';
import type { Screens } from '../screens/Screens.js';
import type { Clock } from '../session/Clock.js';
import type { Session } from '../session/Session.js';
import { belongsToTarget, isFromSlot, readKey, type KeyPress } from './keys.js';
import { Layout } from './Layout.js';

/** Returns whether it has taken the key. */
export type KeyHandler = (press: KeyPress) => boolean;

/** Decides who gets each key: the game or a feature, the shell, or the page. */
export class Keyboard<G extends GameTypes> implements Part {
  readonly #page: Page;
  readonly #session: Session<G>;
  readonly #clock: Clock<G>;
  readonly #screens: Screens<G>;
  readonly #commands: Commands<G>;
  readonly #layout = new Layout();
  readonly #handlers = new Set<KeyHandler>();
  /** The physical keys whose `keydown` was kept from the page, which must not get their `keyup` either. */
  readonly #keptKeys = new Set<string>();

  constructor(page: Page, session: Session<G>, clock: Clock<G>, screens: Screens<G>, commands: Commands<G>) {
    this.#page = page;
    this.#session = session;
    this.#clock = clock;
    this.#screens = screens;
    this.#commands = commands;
    page.parts.add(this);
  }

  /** Offers each key to `handler`, in any status, before the shell has it. */
  listen(handler: KeyHandler, signal?: AbortSignal): void {
    addUntil(this.#handlers, handler, signal);
  }

  /** Plays a key. Returns whether anybody took it. */
  press(press: KeyPress): boolean {
    return [...this.#handlers].some((handler) => handler(press)) || this.pressShellKey(press);
  }

  /** Plays one of the keys that every game has. Returns whether it means anything now. */
  pressShellKey({ key, repeat }: KeyPress): boolean {
    if (key === 'Escape') return this.#screens.back();
    const command = this.#commandFor(key);
    // A key that is still held from play must not also dismiss the screen that follows.
    if (command && !repeat) command();
    // A game that has just paused or ended must not let the arrows that were steering it scroll the page.
    const showsScreen = !!this.#screens.current || this.#clock.waiting;
    return !!command || (key.startsWith('Arrow') && !showsScreen && this.#session.status !== 'waiting');
  }

  hostConnected(signal: AbortSignal): void {
    const { host } = this.#page;
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    host.addEventListener('keyup', (event) => this.#keptKeys.delete(event.code) && event.stopPropagation(), { signal });
  }

  #commandFor(key: string): (() => unknown) | undefined {
    const { status, replay } = this.#session;
    const screens = this.#screens;
    const commands = this.#commands;
    switch (key) {
      case ' ':
      case 'Enter':
        return () => status !== 'started' && commands.primary();
      case 'p':
        if (status === 'started') return () => commands.pause();
        return replay || status === 'paused' ? () => commands.primary() : undefined;
      case 'q':
        if (screens.current || replay) return () => screens.back();
        return status === 'waiting' ? undefined : () => commands.quit();
      case 'y':
        return screens.question && (() => screens.confirm());
    }
    return undefined;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) this.#keptKeys.delete(event.code);
    const press = readKey(event, this.#layout);
    if (!press || event.defaultPrevented || isFromSlot(event)) return;
    if (belongsToTarget(event)) {
      // The page sees only the host, so it cannot tell that the visitor is typing in a field.
      if (!press.key.startsWith('Ctrl-')) this.#keepFromPage(event);
      return;
    }
    if (!press.command && this.#clock.held) this.#page.scrollIntoView();
    if (!press.command) this.#session.touch();
    if (!this.press(press)) return;
    event.preventDefault();
    this.#keepFromPage(event);
  }

  /** Pages with one-key shortcuts seldom look at `defaultPrevented`. */
  #keepFromPage(event: KeyboardEvent): void {
    event.stopPropagation();
    if (!event.repeat) this.#keptKeys.add(event.code);
  }
}
