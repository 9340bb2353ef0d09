// Where a challenge stands in an address: `#<tag>=<code>`, or after a hash router's own part, as one of its parameters.
import { refuse, show } from '../../core/InputError.js';
import { text, type Parser } from '../../core/options.js';

/** Longer links are cut short by some apps and mail programs. */
export const MAX_LINK_LENGTH = 2000;

/** Names a link in `game-error`. */
export const FIELD = 'challenge';
/** The code of the error for a link whose options are not the page's. */
export const AT_ODDS = 'wrong-options';

const HERE = 'here';
/** Any web page serves to tell whether an address, relative or not, leads to another. */
const SOME_PAGE = 'https://example.com';

function isWebAddress(address: string): boolean {
  try {
    return /^https?:$/.test(new URL(address, SOME_PAGE).protocol);
  } catch {
    return false;
  }
}

export const shareUrlInput: Parser<string> = (raw, field) => {
  const address = text(MAX_LINK_LENGTH)(raw, field);
  if (address.toLowerCase() === HERE) return HERE;
  return isWebAddress(address) ? address : refuse(field, `${show(address)} is not a web address; use one, or ${HERE}`);
};

const parameterOf = (game: string): RegExp => new RegExp(`([#?&])${game}=([^&#]*)&?`);

export const codeIn = (fragment: string, game: string): string | undefined => parameterOf(game).exec(fragment)?.[2];

/** The address that `shareUrl` names on this page, with a challenge in the place of any that it had. */
export function addressWith(page: Document, shareUrl: string, game: string, code: string): string {
  const url = new URL(shareUrl === HERE ? page.URL : shareUrl, page.baseURI);
  const route = url.hash.replace(parameterOf(game), '$1').replace(/[#?&]$/, '');
  const separator = /[?=]/.test(route) ? '&' : '?';
  url.hash = `${route && route + separator}${game}=${code}`;
  return url.href;
}
