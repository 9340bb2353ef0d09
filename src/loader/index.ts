// Finds the package's tags in the page, and loads each when it nears the viewport.
import { fetchLanguagesWith } from '../shell/locales/fetchLanguages.js';
import { importAfresh } from './fetchChunk.js';

/** Filled in by the build: each tag's chunks, and the languages that have a file. */
declare const CHUNKS: Readonly<Record<string, readonly string[]>>;
declare const LANGUAGES: readonly string[];

const NEAR = '300px';
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

const TAGS = Object.keys(CHUNKS);
const requests = new Map<string, Promise<unknown>>();
const failedTags = new Set<string>();

const importBeside = (path: string) => importAfresh(new URL(path, import.meta.url).href);

async function fetchTag(tag: string): Promise<void> {
  try {
    // The chunks may be those of an earlier deployment, so a retry takes the one-file script, whose name never changes.
    if (failedTags.has(tag)) await importBeside(`${tag}.js`);
    else await Promise.all(CHUNKS[tag].map((chunk) => import(new URL(`chunks/${chunk}.js`, import.meta.url).href)));
  } catch (cause) {
    failedTags.add(tag);
    requests.delete(tag);
    throw new Error(`script: <${tag}> could not be fetched (${(cause as Error).message})`, { cause });
  }
}

/** Loads a game or a companion now. Resolves when its tag is defined. After a failure it rejects, and can be called again. */
export async function loadGame(name: string): Promise<void> {
  const tag = `${name}`.trim().toLowerCase();
  if (!TAGS.includes(tag)) throw new Error(`tag: "${name}" is not known; use ${TAGS.join(', ')}`);
  if (customElements.get(tag)) return;
  if (!requests.has(tag)) {
    requests.set(tag, fetchTag(tag));
    scan();
  }
  await requests.get(tag);
}

const loading = new WeakSet<Element>();

/** Tells the page of the first failure, and tries again for as long as the element is there. */
function loadFor(element: Element, retryMs = FIRST_RETRY_MS): void {
  const isFirstTry = retryMs === FIRST_RETRY_MS;
  if (isFirstTry && loading.has(element)) return;
  loading.add(element);
  loadGame(element.localName).catch(({ message }: Error) => {
    const detail = { game: element.localName, run: null, seed: null, field: 'script', message };
    if (isFirstTry) element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
    if (element.isConnected) setTimeout(loadFor, retryMs, element, Math.min(2 * retryMs, LONGEST_RETRY_MS));
    else loading.delete(element);
  });
}

/** The game that a companion stands beside. */
const gameOf = (element: Element) => document.getElementById(element.getAttribute('for') ?? '');

let nearness: IntersectionObserver;

function onNear(entries: IntersectionObserverEntry[]): void {
  for (const { isIntersecting, target } of entries) {
    if (!isIntersecting) continue;
    nearness.unobserve(target);
    loadFor(target);
    const game = gameOf(target);
    if (game && TAGS.includes(game.localName)) loadFor(game);
  }
}

function scan(): void {
  for (const element of document.querySelectorAll(`:is(${TAGS}):not(:defined)`)) {
    // A leaderboard must be there when its game starts, however far down the page it is.
    const gameTag = gameOf(element)?.localName ?? '';
    if (requests.has(gameTag) || customElements.get(gameTag)) loadFor(element);
    else nearness.observe(element);
  }
}

if (globalThis.document) {
  nearness = new IntersectionObserver(onNear, { rootMargin: NEAR });
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  scan();
  fetchLanguagesWith(LANGUAGES, (language) => importBeside(`languages/${language}.js`));
}
