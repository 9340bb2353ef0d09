// Where a league's invitation stands in an address: `#league=<code>`, or among a hash router's own parameters.

const PARAMETER = /([#?&])league(?:=|%3D)([0-9a-f]+)&?/i;

const withoutInvite = (hash: string) => hash.replace(PARAMETER, '$1').replace(/[#?&]$/, '');

export const inviteIn = ({ URL: address }: Document): string | undefined => PARAMETER.exec(new URL(address).hash)?.[2];

export function addressOf(page: Document, invite: string): string {
  const url = new URL(page.URL);
  // Parameters after the `#` may be a challenge, which is not the sender's to pass on.
  const [route] = withoutInvite(url.hash).split('?');
  url.hash = /^#[/!]/.test(route) ? `${route}?league=${invite}` : `league=${invite}`;
  return url.href;
}

/** So that a reload does not ask again. */
export function dropInvite(page: Document): void {
  const url = new URL(page.URL);
  url.hash = withoutInvite(url.hash);
  page.defaultView?.history.replaceState(page.defaultView.history.state, '', url);
}
