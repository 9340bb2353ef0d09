// Finds the package's tags in the page, and loads each when it nears the viewport.
import { gameBefore, WANTED } from '../shell/hub.js';
import { fetchLanguagesWith } from './fetchLanguages.js';
import { importAfresh } from './importAfresh.js';
import { keepTrying } from './retry.js';

/** Filled in by the build: each tag's chunks, the languages that have a file, and the games that print. */
declare const CHUNKS: Readonly<Record<string, readonly string[]>>;
declare const LANGUAGES: readonly string[];
declare const PRINTED: readonly string[];

const NEAR = '300px';
/** Long enough for the page's own downloads, and shorter than it takes to decide to print. */
const PRINT_READY_MS = 3000;

const TAGS = Object.keys(CHUNKS);
const requests = new Map<string, Promise<unknown>>();
const failedTags = new Set<string>();

/** A page names the folder in a `<meta>`, which unlike a `data-` attribute no visitor's comment gets past a sanitiser. */
function urlOf(path: string): string {
  const folder = document.querySelector<HTMLMetaElement>('meta[name=arcade-base]')?.content.trim();
  return new URL(path, folder ? new URL(folder.replace(/\/?$/, '/'), document.baseURI) : import.meta.url).href;
}

const importFile = (path: string) => importAfresh(urlOf(path));

async function fetchTag(tag: string): Promise<void> {
  try {
    // The chunks may be those of an earlier deployment, so a retry takes the one-file script, whose name never changes.
    if (failedTags.has(tag)) await importFile(`${tag}.js`);
    else await Promise.all(CHUNKS[tag].map((chunk) => import(urlOf(`chunks/${chunk}.js`))));
  } catch (cause) {
    failedTags.add(tag);
    requests.delete(tag);
    const remedy = 'if its files are not beside loader.js, name their folder in <meta name="arcade-base" content="">';
    throw new Error(`script: <${tag}> could not be fetched (${(cause as Error).message}); ${remedy}`, { cause });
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
  scan();
}

const loading = new WeakSet<Element>();

/** Tells the page of the first failure, and tries again for as long as the element is there. */
function loadFor(element: Element): void {
  if (loading.has(element)) return;
  loading.add(element);
  const onFailure = ({ message }: Error, isFirst: boolean) => {
    const detail = { game: element.localName, run: null, seed: null, field: 'script', message };
    if (isFirst) element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
    if (!element.isConnected) loading.delete(element);
    return element.isConnected;
  };
  keepTrying(() => loadGame(element.localName), onFailure);
}

/** The game that a companion stands beside. */
const gameOf = (element: Element) => document.getElementById(element.getAttribute('for') ?? '') ?? gameBefore(element);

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

/** A hub shows none of its games until one is chosen, but can hide them only once it is defined. */
const UNDEFINED_TAGS = `:is(${TAGS}):not(:defined,game-hub:not(:defined) *)`;

function watch(element: Element): void {
  // A leaderboard must be there when its game starts, however far down the page it is.
  const gameTag = gameOf(element)?.localName ?? '';
  // A tag that is on its way may fail before the observer has looked, and the element must hear of that.
  const isComing = requests.has(element.localName) || requests.has(gameTag);
  if (isComing || customElements.get(gameTag)) loadFor(element);
  else nearness.observe(element);
  // Printing cannot wait for a download.
  if (PRINTED.includes(element.localName) && !element.closest('game-hub'))
    setTimeout(() => element.isConnected && loadFor(element), PRINT_READY_MS);
}

const scan = (): void => document.querySelectorAll(UNDEFINED_TAGS).forEach(watch);

/** Looks only at what was added, so that a busy page is not searched whole at every change. */
function onMutations(records: MutationRecord[]): void {
  const holdsTag = (node: Node) =>
    node instanceof Element && (node.matches(UNDEFINED_TAGS) || node.querySelector(UNDEFINED_TAGS));
  if (records.some(({ addedNodes }) => [...addedNodes].some(holdsTag))) scan();
}

if (globalThis.document) {
  // `scrollMargin` reaches into scrolling boxes too, and would be added to `rootMargin` at the viewport.
  const margin = 'scrollMargin' in IntersectionObserver.prototype ? 'scrollMargin' : 'rootMargin';
  nearness = new IntersectionObserver(onNear, { [margin]: NEAR });
  new MutationObserver(onMutations).observe(document, { childList: true, subtree: true });
  document.addEventListener(WANTED, ({ target }) => loadFor(target as Element), true);
  scan();
  fetchLanguagesWith(LANGUAGES, (language) => importFile(`languages/${language}.js`));
}
