// Where a challenge stands in an address: `#<tag>=<code>`, or after a hash router's own part, as one of its parameters.
import { HERE } from '../../kernel/options/Inputs.js';

/** Names a link in `game-error`. */
export const FIELD = 'challenge';
/** The code of the error for a link whose options are not the page's. */
export const AT_ODDS = 'wrong-options';

/** Mail programs and chat apps may have escaped the equals sign, and any of the code's own signs. */
const parameterOf = (game: string): RegExp => new RegExp(`([#?&]|%26|%3F)${game}(?:=|%3D)([^&#]*)&?`, 'i');

const unescaped = (code: string): string => code.replace(/%(?:2D|2E|5F)/gi, decodeURIComponent);

export function codeIn(fragment: string, game: string): string | undefined {
  const code = parameterOf(game).exec(fragment)?.[2];
  return code === undefined ? undefined : unescaped(code);
}

/** The address that `shareUrl` names on this page, with a challenge in the place of any that it had. */
export function addressWith(page: Document, shareUrl: string, game: string, code: string): string {
  const url = new URL(shareUrl === HERE ? page.URL : shareUrl, page.baseURI);
  const route = url.hash.replace(parameterOf(game), '$1').replace(/[#?&]$/, '');
  const separator = /[?=]/.test(route) ? '&' : '?';
  url.hash = `${route && route + separator}${game}=${code}`;
  return url.href;
}
