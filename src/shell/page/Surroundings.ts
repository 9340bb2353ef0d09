import type { ReactiveController } from 'lit';
import type { Host } from './Presence.js';
import { Scope, windowOf } from '../Scope.js';

/** The element, then the host of each shadow root around it. */
function* chain(element: Element): Generator<Element> {
  for (let next: Element | undefined = element; next; next = (next.getRootNode() as ShadowRoot).host) {
    // A detached link is its own root, and its `host` is a string.
    if (typeof next !== 'object') return;
    yield next;
  }
}

/** What the page and the device ask for. The host renders again when any of it changes. */
export class Surroundings implements ReactiveController {
  lang = 'en';
  prefersLight = false;
  /** Reduced motion: decoration stops. */
  calm = false;
  /** The player is using a finger. */
  touch = false;
  readonly #scope = new Scope();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  hostConnected(): void {
    const host = this.#host;
    const follow = (query: string, name: 'prefersLight' | 'calm' | 'touch') => {
      const media = windowOf(host).matchMedia(query);
      this[name] = media.matches;
      this.#scope.listen(media, 'change', () => this.#set(name, media.matches));
    };
    follow('(prefers-color-scheme: light)', 'prefersLight');
    follow('(prefers-reduced-motion: reduce)', 'calm');
    follow('(pointer: coarse)', 'touch');
    // On the way up, so that controls never move under a finger that is pressing one.
    this.#scope.listen(
      host,
      'click',
      ({ pointerType }: PointerEvent) => pointerType === 'touch' && this.#set('touch', true),
    );

    const readLang = () => {
      const owner = [...chain(host)].map((element) => element.closest('[lang]:not([lang=""])')).find(Boolean);
      this.lang = owner?.getAttribute('lang')?.trim() || 'en';
      host.requestUpdate();
    };
    const observer = new MutationObserver(readLang);
    for (const element of chain(host))
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    this.#scope.add(() => observer.disconnect());
    readLang();
  }

  hostDisconnected(): void {
    this.#scope.close();
  }

  #set(name: 'prefersLight' | 'calm' | 'touch', value: boolean): void {
    this[name] = value;
    this.#host.requestUpdate();
  }
}
