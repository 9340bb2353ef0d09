// Finds the package's tags in the page, and loads each when it nears the viewport.
import { fetchLanguagesWith } from './fetchLanguages.js';
import { importAfresh } from './importAfresh.js';
import { keepTrying } from './retry.js';

/** Filled in by the build: each tag's chunks, and the languages that have a file. */
declare const CHUNKS: Readonly<Record<string, readonly string[]>>;
declare const LANGUAGES: readonly string[];

const NEAR = '300px';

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

const UNDEFINED_TAGS = `:is(${TAGS}):not(:defined)`;

function watch(element: Element): void {
  // A leaderboard must be there when its game starts, however far down the page it is.
  const gameTag = gameOf(element)?.localName ?? '';
  if (requests.has(gameTag) || customElements.get(gameTag)) loadFor(element);
  else nearness.observe(element);
}

const scan = (): void => document.querySelectorAll(UNDEFINED_TAGS).forEach(watch);

/** Looks only at what was added, so that a busy page is not searched whole at every change. */
function onMutations(records: MutationRecord[]): void {
  const holdsTag = (node: Node) =>
    node instanceof Element && (node.matches(UNDEFINED_TAGS) || node.querySelector(UNDEFINED_TAGS));
  if (records.some(({ addedNodes }) => [...addedNodes].some(holdsTag))) scan();
}

if (globalThis.document) {
  nearness = new IntersectionObserver(onNear, { rootMargin: NEAR });
  new MutationObserver(onMutations).observe(document, { childList: true, subtree: true });
  scan();
  fetchLanguagesWith(LANGUAGES, (language) => importBeside(`languages/${language}.js`));
}
