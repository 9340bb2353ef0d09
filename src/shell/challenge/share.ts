import type { GameTypes, Replay } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { windowOf, type Host } from '../page/host.js';
import type { Ending } from '../session/ending.js';
import { hasSecretSeed, type BeforeStart } from '../start/beforeStart.js';
import type { InputValues } from '../start/Inputs.js';
import { addressWith, MAX_LINK_LENGTH } from './address.js';
import { encodeLink } from './linkCode.js';
import { linkContentOf, type LinkContent, type RankedLinkContent } from './linkContent.js';
import { rivalName } from './rival.js';

export interface SharingContext<G extends GameTypes> {
  host: Host;
  hooks: Pick<GameHooks<G>, 'rules' | 'roundTime'>;
  inputs: InputValues;
  surroundings: { readonly touch: boolean };
  beforeStart(): BeforeStart | undefined;
  copy(text: string): Promise<boolean>;
  moment(kind: string, fields: object): void;
}

/** How a result left the game. With `text` it could not, and is shown for the player to copy. */
type Method = 'sheet' | 'clipboard' | 'text';

export interface Shared {
  method: Method;
  text: string;
}

interface Link {
  url: string;
  holds: 'run' | 'score';
}

/**
 * Hands a result to the share sheet or the clipboard, with a link if the host has set `share-url`. Resolves to nothing
 * if the player closed the share sheet.
 */
export async function shareResult<G extends GameTypes>(
  context: SharingContext<G>,
  ending: Ending,
  line: string,
): Promise<Shared | undefined> {
  const { host, inputs, surroundings, copy, moment } = context;
  const { shareUrl } = inputs.values;
  const link = shareUrl && !ending.hasNoReplay ? await linkTo(context, shareUrl, ending) : undefined;
  const text = link ? `${line}\n${link.url}` : line;
  let method: Method | undefined;
  try {
    if (link && surroundings.touch) {
      await windowOf(host).navigator.share({ text: line, url: link.url });
      method = 'sheet';
    }
  } catch (error) {
    // The other errors mean that this browser, or this frame, has no sheet.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return undefined;
  }
  method ??= (await copy(text)) ? 'clipboard' : 'text';
  moment('share', { method, link: link?.holds ?? 'none', score: ending.summary.score });
  return { method, text };
}

/** A seed that came from a server never goes into a link, and nor do the moves that were made on it. */
async function linkTo<G extends GameTypes>(
  context: SharingContext<G>,
  shareUrl: string,
  ending: Ending,
): Promise<Link | undefined> {
  const { host, hooks, inputs } = context;
  const { rules } = hooks;
  const name = rivalName(inputs.values.player) || undefined;
  const addressOf = async (content: LinkContent | RankedLinkContent) =>
    addressWith(host.ownerDocument, shareUrl, rules.game, await encodeLink({ ...content, name }));
  const replay = JSON.parse(ending.save()) as Replay<G['definition']>;
  const { info, summary } = ending;
  if (info && hasSecretSeed(info, replay.options.seed)) {
    const daily = { date: `${info.seed}`, table: info.table };
    return { url: await addressOf({ daily, result: summary }), holds: 'score' };
  }
  // A race against a ranked run is no daily, and yet has that run's seed.
  if (context.beforeStart() && !info?.daily) return undefined;

  const hostInputs = Object.fromEntries(Object.entries(inputs.values).filter(([input]) => input in rules.inputs));
  const whole = linkContentOf(hooks, replay, hostInputs);
  const url = await addressOf(whole);
  if (url.length < MAX_LINK_LENGTH) return { url, holds: 'run' };
  const { moves, waits, ...course } = whole;
  return { url: await addressOf({ ...course, result: summary }), holds: 'score' };
}
