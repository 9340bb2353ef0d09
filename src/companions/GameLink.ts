import type { ReactiveController } from 'lit';
import type { GameTypes } from '../core/types.js';
import type { GameElement } from '../shell/GameElement.js';
import { gameBefore } from '../shell/hub.js';
import { onAbort, windowOf, type Part } from '../shell/kernel/page/host.js';

/** A game's element. It may come from another script, so a companion never tests its class. */
export type Game = GameElement<GameTypes>;

export type GameShell = Game['controller']['shell'];

export interface GameLinkContext {
  host: HTMLElement;
  id(): string;
  /** The game has come, gone or been replaced. `signal` aborts when that happens next. */
  onGame(game: Game | undefined, signal: AbortSignal): void;
  /** The game has rendered, which a real-time one does on every frame. */
  onGameUpdated(): void;
}

export const isGame = (element: Element | null): element is Game => !!element && 'stopWatching' in element;

/** The id that a `for` names. */
export const idIn = (raw: unknown): string => `${raw ?? ''}`.trim().replace(/^#/, '');

/** Follows the game that has an id, which may be added, defined or replaced at any time. */
export class GameLink implements Part {
  readonly #context: GameLinkContext;
  readonly #follower: ReactiveController = { hostUpdated: () => this.#context.onGameUpdated() };
  #element: Element | null = null;
  #game?: Game;
  #tie = new AbortController();
  #connected = false;
  #isMissing = false;
  #awaitedTag?: string;

  constructor(context: GameLinkContext) {
    this.#context = context;
  }

  get game(): Game | undefined {
    return this.#game;
  }

  /** The game's element, even before it is defined. */
  get element(): Element | null {
    return this.#element;
  }

  /** Whether the page has loaded, and has nothing with that id that is a game or may yet become one. */
  get isMissing(): boolean {
    return this.#isMissing;
  }

  hostConnected(signal: AbortSignal): void {
    const { host } = this.#context;
    const observer = new MutationObserver(() => this.find());
    observer.observe(host.getRootNode(), { subtree: true, childList: true, attributeFilter: ['id'] });
    onAbort(signal, () => observer.disconnect());
    host.ownerDocument.addEventListener('DOMContentLoaded', () => this.find(), { signal });
    this.#connected = true;
    this.find();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.find();
  }

  /** Looks again, as when the id has changed. */
  find(): void {
    const { host, id } = this.#context;
    const root = host.getRootNode() as Partial<NonElementParentNode>;
    const element = (this.#connected && (id() ? root.getElementById?.(id()) : gameBefore(host))) || null;
    this.#element = element;
    const game = isGame(element) ? element : undefined;
    const isUndefinedYet = !!element?.matches(':not(:defined)');
    if (element && isUndefinedYet) this.#awaitDefinition(element.localName);
    const isMissing = this.#connected && !game && !isUndefinedYet && host.ownerDocument.readyState !== 'loading';
    if (game === this.#game && isMissing === this.#isMissing) return;

    this.#tie.abort();
    this.#tie = new AbortController();
    this.#game?.removeController(this.#follower);
    this.#game = game;
    this.#isMissing = isMissing;
    game?.addController(this.#follower);
    this.#context.onGame(game, this.#tie.signal);
  }

  #awaitDefinition(tag: string): void {
    if (this.#awaitedTag === tag) return;
    this.#awaitedTag = tag;
    const { customElements } = windowOf(this.#context.host);
    void customElements.whenDefined(tag).then(() => this.find());
  }
}
