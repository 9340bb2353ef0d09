import { onAbort, windowOf, type Host, type Part } from './host.js';

const MEDIA_QUERIES = {
  prefersLight: '(prefers-color-scheme: light)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
  touch: '(pointer: coarse)',
};

type Feature = keyof typeof MEDIA_QUERIES;

/** The element, then the host of each shadow root around it. */
function* withShadowHosts(element: Element): Generator<Element> {
  for (let next: Element | undefined = element; next; next = (next.getRootNode() as ShadowRoot).host) {
    // A detached link is its own root, and its `host` is a string.
    if (typeof next !== 'object') return;
    yield next;
  }
}

/** What the page and the device ask for. The host renders again when any of it changes. */
export class Surroundings implements Part {
  readonly #features = { prefersLight: false, reducedMotion: false, touch: false };
  readonly #host: Host;
  #lang = 'en';

  constructor(host: Host) {
    this.#host = host;
  }

  /** The `lang` of the nearest ancestor that has one. */
  get lang(): string {
    return this.#lang;
  }

  get prefersLight(): boolean {
    return this.#features.prefersLight;
  }

  get reducedMotion(): boolean {
    return this.#features.reducedMotion;
  }

  /** The player is using a finger. */
  get touch(): boolean {
    return this.#features.touch;
  }

  hostConnected(signal: AbortSignal): void {
    const host = this.#host;
    for (const feature of Object.keys(MEDIA_QUERIES) as Feature[]) {
      const media = windowOf(host).matchMedia(MEDIA_QUERIES[feature]);
      this.#features[feature] = media.matches;
      media.addEventListener('change', () => this.#set(feature, media.matches), { signal });
    }
    // On the way up, so that controls never move under a finger that is pressing one.
    const onClick = ({ pointerType }: PointerEvent) => {
      if (pointerType === 'touch') this.#set('touch', true);
    };
    host.addEventListener('click', onClick, { signal });

    const observer = new MutationObserver(() => this.#readLang());
    for (const element of withShadowHosts(host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    onAbort(signal, () => observer.disconnect());
    this.#readLang();
  }

  #readLang(): void {
    const owners = [...withShadowHosts(this.#host)].map((element) => element.closest('[lang]:not([lang=""])'));
    this.#lang = owners.find(Boolean)?.getAttribute('lang')?.trim() || 'en';
    this.#host.requestUpdate();
  }

  #set(feature: Feature, value: boolean): void {
    this.#features[feature] = value;
    this.#host.requestUpdate();
  }
}
