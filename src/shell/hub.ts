/** A game, or a custom tag that may be one once it is defined. Tags that start with `game-` stand beside games. */
const mayBeGame = (element: Element) =>
  'stopWatching' in element || (element.matches(':not(:defined,[for])') && !element.localName.startsWith('game-'));

/** In a hub, a board or an archive goes with the game before it. */
export function gameBefore(companion: Element): Element | null {
  let before = companion.matches('game-hub > *') ? companion : null;
  while (before && !mayBeGame(before)) before = before.previousElementSibling;
  return before === companion ? null : before;
}

/** Fired on a game that is out of sight, to have the loader fetch it all the same. */
export const WANTED = 'arcade-wanted';
