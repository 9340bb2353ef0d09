import { messageOf } from '../core/InputError.js';
import type { GameTypes } from '../core/types.js';
import type { GameElement } from '../shell/GameElement.js';
import type { StartEvent } from '../shell/kernel/page/beforeStartEvent.js';
import { GAME_EVENTS } from '../shell/kernel/page/eventNames.js';
import { COMMANDS, PROTOCOL, send, type CommandMessage, type FrameMessage, type StartAnswer } from './messages.js';
import { awaitParent } from './startRelay.js';

export type Game = Pick<GameElement<GameTypes>, (typeof COMMANDS)[number]>;

/** The frame's end of the messages. It talks to its parent window alone, and only while that has the named origin. */
export class ParentLink {
  readonly #origin: string;
  readonly #game: Promise<Game>;
  readonly #ruler: Element;
  #parentAnswers = false;
  /** The latest start that the parent was asked about. */
  #asked?: { id: number; take(answer: StartAnswer): void };

  /** Commands wait for `game`, in order. `ruler` is as tall as the game would like to be. */
  constructor(origin: string, game: Promise<Game>, ruler: Element) {
    this.#origin = origin;
    this.#game = game;
    this.#ruler = ruler;
  }

  open(): void {
    for (const name of GAME_EVENTS) {
      document.addEventListener(name, ({ detail }) => this.#send({ type: 'event', name, detail }));
    }
    document.addEventListener('game-before-start', (event) => this.#askParent(event as StartEvent));
    addEventListener('message', (event) => this.#receive(event));
    new ResizeObserver(() => this.#sendHeight()).observe(this.#ruler, { box: 'border-box' });
    this.#greet();
  }

  #receive({ source, origin, data }: MessageEvent): void {
    if (source !== parent || origin !== this.#origin || data?.protocol !== PROTOCOL) return;
    if (data.type === 'hello') this.#greet();
    else if (data.type === 'gate') this.#parentAnswers = true;
    else if (data.type !== 'answer') void this.#obey(data);
    else if (data.id === this.#asked?.id) this.#asked?.take(data);
  }

  #askParent(event: StartEvent): void {
    if (this.#parentAnswers) this.#asked = { id: (this.#asked?.id ?? 0) + 1, take: awaitParent(event) };
    this.#send({ type: 'event', name: 'game-before-start', detail: event.detail, id: this.#asked?.id });
  }

  async #obey({ type, id, data }: CommandMessage): Promise<void> {
    try {
      if (!COMMANDS.includes(type)) throw new Error(`"${type}" is not a command; use ${COMMANDS.join(', ')}`);
      const game = await this.#game;
      const result = await (type === 'importData' ? game.importData(data ?? '') : game[type]());
      this.#send({ type: 'reply', id, result });
    } catch (error) {
      this.#send({ type: 'reply', id, error: messageOf(error) });
    }
  }

  #greet(): void {
    this.#send({ type: 'ready' });
    this.#sendHeight();
  }

  #sendHeight(): void {
    const { width, height } = this.#ruler.getBoundingClientRect();
    // A frame that is not displayed has no size to tell.
    if (width && height) this.#send({ type: 'height', height: Math.round(height) });
  }

  #send(message: FrameMessage): void {
    send(parent, this.#origin, message);
  }
}
