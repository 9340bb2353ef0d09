// Reads a game's inputs from its element, which may not be defined.

/** React's wrapper marks an element that has not been given its props. */
export const isPending = (element: Element): boolean => element.hasAttribute('data-arcade-pending');

export const inputOf = (element: Element, name: string): unknown =>
  Reflect.get(element, name) ?? element.getAttribute(name);

export const textOf = (element: Element, name: string): string => `${inputOf(element, name) ?? ''}`.trim();

/** The inputs by which games of one tag usually differ. */
const TRAITS = ['grade', 'difficulty', 'mode'];

export type Traits = Readonly<Record<string, string>>;

/** Those that the page has set. An attribute comes first, since a leaderboard sets the properties. */
export function traitsOf(element: Element): Traits {
  const valueOf = (name: string) => (element.getAttribute(name) ?? textOf(element, name)).trim().toLowerCase();
  return Object.fromEntries(TRAITS.map((name) => [name, valueOf(name)]).filter(([, value]) => value));
}
