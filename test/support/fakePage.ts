// A browser tab for Node: enough of a page to run a whole game's shell, and to read and press its screens.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Random } from '../../src/core/random.js';
import { GAME_EVENTS } from '../../src/shell/kernel/page/eventNames.js';
import { frameView } from '../../src/shell/view/frame.js';

export const sizeOf = (storage) =>
  Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);

/** A `Storage` that holds `quota` characters, which `resize` changes. */
export function newStorage(quota = 5_200_000) {
  let used = 0;
  const sizeAt = (storage, key) => (Object.hasOwn(storage, key) ? key.length + storage[key].length : 0);
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const wanted = used - sizeAt(this, key) + key.length + text.length;
      if (wanted > quota && wanted > used) throw new Error('The quota has been exceeded.');
      used = wanted;
      this[key] = text;
    },
    removeItem(key) {
      used -= sizeAt(this, key);
      delete this[key];
    },
    resize: (size) => (quota = size),
  });
}

class Observer {
  constructor(callback) {
    this.callback = callback;
  }
  observe() {}
  disconnect() {}
}

class SeesAll extends Observer {
  observe() {
    queueMicrotask(() => this.callback([{ isIntersecting: true }]));
  }
}

/** The text and the buttons of a Lit template, with the parts that it has. The stage is left out. */
function read(value, page = { text: '', buttons: [], parts: {} }) {
  if (Array.isArray(value)) value.forEach((item) => read(item, page));
  else if (typeof value === 'string' || typeof value === 'number') page.text += ` ${value}`;
  else if (value?.strings) {
    const from = page.text.length;
    const bound = {};
    let markup = '';
    for (const [i, string] of value.strings.entries()) {
      markup += string;
      const inTag = markup.lastIndexOf('<') > markup.lastIndexOf('>');
      const name = inTag && /([\w.@?-]+)=(?:"[^"]*)?$/.exec(markup)?.[1];
      if (i === value.values.length) break;
      if (!name || name === '.textContent') read(value.values[i], page);
      else bound[name] ??= value.values[i];
      if (name === 'part' && typeof value.values[i] === 'string') markup += value.values[i];
    }
    const text = page.text.slice(from).trim() || bound['aria-label'];
    const parts = [...markup.matchAll(/part="?([\w -]+)/g)].flatMap(([, names]) => names.split(' '));
    for (const part of parts) page.parts[part] ??= text;
    const isButton = markup.trim().startsWith('<button');
    if (isButton) page.buttons.push({ text, parts, isMain: !!bound['?data-main'], click: bound['@click'] });
  }
  return page;
}

/** One element in a tab. `screen` is what it shows, and `events` what it has fired. */
class FakeHost extends EventTarget {
  id = '';
  isConnected = true;
  focused = true;
  events = [];
  #isDue = false;

  constructor(ownerDocument, makeController) {
    super();
    this.ownerDocument = ownerDocument;
    for (const type of GAME_EVENTS) this.addEventListener(type, ({ detail }) => this.events.push({ type, ...detail }));
    this.game = makeController(this);
    this.shell = this.game.shell;
    this.game.hostConnected();
    this.requestUpdate();
  }

  addController() {}
  removeController() {}
  scrollIntoView() {}
  focus() {}
  closest() {}
  matches = () => this.focused;
  getRootNode = () => this.ownerDocument;

  requestUpdate() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.game.hostUpdate();
      this.#isDue = false;
      this.game.hostUpdated();
    });
  }

  get screen() {
    const { shell } = this;
    const play = Object.create(shell.play, { stage: { value: () => '' } });
    for (const hook of ['controls', 'hud', 'start', 'pause', 'result', 'help'])
      play[hook] = shell.play[hook]?.bind(shell.play);
    return read(frameView(Object.create(shell, { play: { value: play } })));
  }

  of(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Waits for sliced work, late code and renders. */
  async settle() {
    const { launcher, screens, next, code } = this.shell;
    for (let quiet = 0; quiet < 2;) {
      await setImmediate();
      quiet =
        (launcher.busy && !screens.question && !screens.isOpen('gate')) || next.previewing || code.pending
          ? 0
          : quiet + 1;
    }
  }

  /** For a button whose code is fetched when it is pressed. */
  async untilStatus(status) {
    while (this.game.status !== status) await once(this, 'game-status');
    await this.settle();
  }

  button(part) {
    return this.screen.buttons.find(({ parts }) => parts.includes(part));
  }

  async press(part) {
    const button = this.button(part);
    if (!button) throw new Error(`There is no ${part} in: ${this.screen.text}`);
    button.click();
    await this.settle();
  }

  async key(key) {
    this.shell.keyboard.press({ key, code: key, repeat: false });
    await this.settle();
  }

  /** Leaves the page as a closing tab does. */
  close() {
    this.ownerDocument.defaultView.dispatchEvent(new Event('pagehide'));
    this.isConnected = false;
    this.game.hostDisconnected();
  }
}

/** A game with no `seed` draws one from `crypto`. Here it follows from the test's name, so every run plays the same games. */
function seedCrypto(t) {
  // A test's second browser goes on with the same numbers, so that no two runs get one id.
  if (crypto.getRandomValues.mock) return;
  const random = new Random(t.name);
  t.mock.method(crypto, 'getRandomValues', (numbers) => numbers.map(() => random.next() * 2 ** 32));
}

/** A browser, whose globals last for the test `t`. Its clock starts at `now`, and moves only by `travel` and by a millisecond a look. */
export function openBrowser(t, now = '2027-01-04T09:30') {
  const hosts = [];
  const frames = new Set();
  const browser = { storage: newStorage(), clipboard: '', frames };
  let time = new Date(now).getTime();
  const globals = {
    localStorage: browser.storage,
    sessionStorage: undefined,
    MutationObserver: Observer,
    StorageEvent: Event,
    requestAnimationFrame: (callback) => (frames.add(callback), callback),
    cancelAnimationFrame: (callback) => frames.delete(callback),
    reportError: (error) => Promise.reject(error),
  };
  Object.assign(globalThis, globals);
  seedCrypto(t);
  const dateNow = Date.now;
  Date.now = () => time++;
  browser.close = () => {
    for (const host of hosts.splice(0)) if (host.isConnected) host.close();
  };
  t.after(async () => {
    browser.close();
    await setImmediate();
    Date.now = dateNow;
    for (const name of Object.keys(globals)) delete globalThis[name];
  });

  browser.travel = (to) => (time = typeof to === 'number' ? time + to : new Date(to).getTime());
  /** Shows `count` frames, `gapMs` apart. */
  let frameTime = 0;
  browser.showFrames = (count, gapMs) => {
    for (let i = 0; i < count; i++, frameTime += gapMs)
      for (const frame of [...frames]) if (frames.delete(frame)) frame(frameTime);
  };
  /** Opens a page with one game, which `makeController` makes for its host. */
  browser.open = async (makeController, address = 'https://site.test/') => {
    const defaultView = Object.assign(new EventTarget(), {
      location: new URL(address),
      navigator: { clipboard: { writeText: async (text) => void (browser.clipboard = text) } },
      matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
      IntersectionObserver: SeesAll,
      ResizeObserver: Observer,
    });
    const page = {
      defaultView,
      hidden: false,
      readyState: 'complete',
      URL: address,
      baseURI: address,
      hasFocus: () => true,
    };
    const host = new FakeHost(Object.assign(new EventTarget(), page), makeController);
    hosts.push(host);
    await host.settle();
    return host;
  };
  /** Tells every open tab that storage has changed, or that it is shown again. */
  browser.wake = async () => {
    for (const host of hosts.filter(({ isConnected }) => isConnected)) {
      host.ownerDocument.dispatchEvent(new Event('visibilitychange'));
      await host.settle();
    }
  };
  return browser;
}
