import { isIP, isIPv6 } from 'node:net';
import { expandIPv6 } from 'hono/utils/ipaddr';
import type { Log } from '../log.js';

/** A household has a whole /64, which is four groups. */
const NETWORK_GROUPS = 4;
const LOOPBACK = /^(127\.|::1$)/;
/** `[IPv6]`, `[IPv6]:port` or `IPv4:port`, as some proxies write a client. */
const WITH_PORT = /^(?:\[([^\]]+)\]|([\d.]+))(?::\d+)?$/;

const NO_ADDRESS =
  'A request came without its address, so all such visitors share one rate limit. ' +
  'Call fetch(request, { address }), or set "proxies" if a proxy of yours sends X-Forwarded-For.';
const UNTRUSTED_PROXY =
  'X-Forwarded-For was ignored, since it did not come from loopback. ' +
  'If a proxy of yours sent it, set "proxies": until then all of its visitors share one rate limit.';

/** An address in its one spelling; nothing if the text is none. */
function readAddress(text = ''): string | undefined {
  const trimmed = text.trim();
  const [, bracketed, dotted] = WITH_PORT.exec(trimmed) ?? [];
  const address = (bracketed ?? dotted ?? trimmed).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIP(address) ? address.toLowerCase() : undefined;
}

/** Tells who sent a request, for the rate limits, and tells the owner once when it cannot. */
export class Senders {
  readonly #proxies?: number;
  readonly #log: Log;
  readonly #warnings = new Set<string>();

  constructor(proxies: number | undefined, log: Log) {
    this.#proxies = proxies;
    this.#log = log;
  }

  /** Each of our proxies added one address to the header; those before them may be made up. */
  of(connection: string | undefined, forwardedFor: string | undefined): string {
    const peer = readAddress(connection);
    const hops = this.#proxies ?? (LOOPBACK.test(peer ?? '') ? 1 : 0);
    const forwarded = hops ? readAddress(forwardedFor?.split(',').slice(-hops)[0]) : undefined;
    const address = forwarded ?? peer ?? connection;
    if (!address) this.#warn(NO_ADDRESS);
    else if (forwardedFor && !hops && this.#proxies === undefined) this.#warn(UNTRUSTED_PROXY);
    return address && isIPv6(address)
      ? expandIPv6(address).split(':').slice(0, NETWORK_GROUPS).join(':')
      : `${address}`;
  }

  #warn(warning: string): void {
    if (!this.#warnings.has(warning)) this.#log(warning);
    this.#warnings.add(warning);
  }
}
