import type { Locale } from './text.js';

/** The name under which the texts that every game has are kept, beside each tag's own. */
export const ALL_GAMES = 'all-games';

type Registry = [
  /** By language, and then by tag. */
  languages: Map<string, Map<string, Locale>>,
  /** Called whenever texts are added. */
  watchers: Set<() => void>,
  /** By language: asks for one that is not here yet. `onFailure` is given a message for `game-error`. */
  requests: Map<string, (onFailure: (problem: string) => void) => void>,
];

/**
 * Every copy of the package on a page shares this, whatever its version, so its shape must never change.
 */
export const [languages, watchers, requests] = ((globalThis as Record<symbol, Registry>)[
  Symbol.for('arcade-elements.languages')
] ??= [new Map(), new Set(), new Map()] as Registry);

/** Adds a language's texts, by tag. Elements that are on the page show them at once. */
export function addLanguage(language: string, textsByTag: Readonly<Record<string, Locale>>): void {
  languages.set(language, new Map([...(languages.get(language) ?? []), ...Object.entries(textsByTag)]));
  for (const watcher of watchers) watcher();
}
