import { html, nothing } from 'lit';
import type { GameTypes, Replay } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { MAX_LINK_LENGTH } from '../../kernel/options/Inputs.js';
import { windowOf } from '../../kernel/page/host.js';
import { WEIGHT, type Action } from '../../kernel/screens/Screens.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import { standingOf } from '../../kernel/session/standing.js';
import { MAX_STARS } from '../../view/figures.js';
import { note, type Content } from '../../view/widgets.js';
import type { WatchOptions } from '../commands.js';
import { addressWith } from './address.js';
import { moment } from './Invitation.js';
import { encodeLink } from './linkCode.js';
import { linkContentOf, type LinkContent, type RankedLinkContent } from './linkContent.js';
import { hasSecretSeed, rivalName } from './rival.js';

/** How a result left the game. With `text` it could not, and is shown for the player to copy. */
type Method = 'sheet' | 'clipboard' | 'text';

interface Link {
  url: string;
  holds: 'run' | 'score';
}

/** A link that is being compressed, and then the link itself. */
interface Prepared {
  key: string;
  coming: Promise<Link | undefined>;
  ready?: { link?: Link };
}

const keyOf = ({ result }: Ending): string => `${result.run} ${result.attempt}`;

/** One line to paste anywhere. It names a daily game's date, so that friends can compare. */
function shareText<G extends GameTypes>(shell: Shell<G>, { result, rating }: Ending): string {
  const { t } = shell;
  const { kind, assisted } = standingOf(result);
  const title = `${t('title')} ${result.daily ? result.seed : ''}`.trim();
  const stars = rating && '★'.repeat(rating.stars).padEnd(MAX_STARS, '☆');
  const caveats = [kind !== 'first' && t(`counts_${kind}`), assisted && kind !== 'practice' && t('assisted')];
  return [title, stars, shell.words(result).shared, ...caveats].filter(Boolean).join(' · ');
}

/** A seed that came from a server never goes into a link, and nor do the moves that were made on it. */
async function linkTo<G extends GameTypes>(
  shell: Shell<G>,
  ending: Ending,
  clip?: WatchOptions,
): Promise<Link | undefined> {
  const { host, game, inputs, launcher } = shell;
  const { rules } = game;
  const { shareUrl, player } = inputs.values;
  const { info, save } = ending;
  if (!(shareUrl || clip) || !info || !save) return undefined;
  const name = rivalName(player) || undefined;
  const addressOf = async (content: LinkContent | RankedLinkContent) => {
    const code = await encodeLink({ ...content, name });
    // With no page to link to, a clip is shared as the markup that shows it.
    return shareUrl
      ? addressWith(host.ownerDocument, shareUrl, rules.game, code)
      : `<${rules.game} clip="${code}"></${rules.game}>`;
  };
  const replay = JSON.parse(save()) as Replay<G['definition']>;
  const { outcome, reason, score, durationMs, stats, assisted, facts } = ending.result;
  const result = { outcome, reason, score, durationMs, stats, assisted, facts };
  if (hasSecretSeed(info, replay.options.seed)) {
    if (!shareUrl) return undefined;
    return { url: await addressOf({ daily: { date: `${info.seed}`, table: info.table }, result }), holds: 'score' };
  }
  // A race against a ranked run is no daily, and yet has that run's seed.
  if (launcher.hasSecrets && !info.daily) return undefined;

  await rules.fetchCode?.(replay.options, { ...replay });
  const hostInputs = Object.fromEntries(Object.entries(inputs.values).filter(([input]) => input in rules.inputs));
  const whole = linkContentOf(game, replay, hostInputs);
  const url = await addressOf({ ...whole, clip });
  // Without its moves a clip would show nothing, and a match that has none would be no shorter.
  if (url.length < MAX_LINK_LENGTH || clip || !whole.moves!.length) return { url, holds: 'run' };
  const { moves, waits, ...course } = whole;
  return { url: await addressOf({ ...course, result }), holds: 'score' };
}

/** Safari copies only within the gesture, but takes a text that is still to come. */
async function copyPromised({ clipboard }: Navigator, text: Promise<string>): Promise<void> {
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  await clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** Hands results to the share sheet or the clipboard. Both need the player's gesture, which compressing would spend. */
export class Sharing<G extends GameTypes> {
  readonly #shell: Shell<G>;
  #prepared?: Prepared;
  /** The result that was last shared, or a clip of it, and what became of that. */
  #shared?: { key: string; method: Method; text: string; clipLine?: string };

  constructor(shell: Shell<G>) {
    this.#shell = shell;
  }

  /** The Share button. Drawing it starts on the link, so that the link is ready before the press. */
  action(ending: Ending): Action {
    const { t } = this.#shell;
    const { daily, attempt } = ending.result;
    const shared = this.#shared;
    const wasCopied = shared?.key === keyOf(ending) && shared.method === 'clipboard' && !shared.clipLine;
    const run = () => this.share(ending, shareText(this.#shell, ending));
    this.#prepare(ending);
    const weight = daily && attempt === 1 && ending.counts ? WEIGHT.share : 0;
    return { label: t(wasCopied ? 'copied' : 'share'), part: 'share-button', run, weight, quiet: true };
  }

  /** The text to copy by hand, where the clipboard would not take it, or which clip it did take. */
  fallback(ending: Ending): Content {
    const shared = this.#shared;
    if (shared?.key !== keyOf(ending) || shared.method === 'sheet') return nothing;
    if (shared.method === 'clipboard') return shared.clipLine && note(`${this.#shell.t('copied')}: ${shared.clipLine}`);
    return html`${note(this.#shell.t('not_copied'))}<output>${shared.text}</output>`;
  }

  /** Resolves to whether it left the game. */
  async share(ending: Ending, line: string, clip?: WatchOptions): Promise<boolean> {
    const { page, t } = this.#shell;
    const prepared = this.#prepare(ending, clip);
    const textWith = (link?: Link) => (link ? `${line}\n${link.url}` : line);
    const method = await this.#handOver(prepared, line, textWith);
    if (!method) return false;
    const link = await prepared.coming;
    this.#shared = { key: keyOf(ending), method, text: textWith(link), clipLine: clip && line };
    if (method !== 'sheet') page.announce(t(method === 'text' ? 'not_copied' : 'copied'));
    moment(this.#shell, 'share', { method, link: link?.holds ?? 'none', score: ending.result.score });
    page.requestUpdate();
    return method !== 'text';
  }

  #prepare(ending: Ending, clip?: WatchOptions): Prepared {
    const { inputs, host } = this.#shell;
    const { shareUrl, player } = inputs.values;
    const key = JSON.stringify([keyOf(ending), shareUrl, player, host.ownerDocument.URL, clip]);
    if (this.#prepared?.key === key) return this.#prepared;
    const coming = linkTo(this.#shell, ending, clip).catch(() => undefined);
    const prepared: Prepared = { key, coming, ready: shareUrl || clip ? undefined : {} };
    void coming.then((link) => (prepared.ready = { link }));
    this.#prepared = prepared;
    return prepared;
  }

  /** Resolves to nothing if the player closed the share sheet. */
  async #handOver(prepared: Prepared, line: string, textWith: (link?: Link) => string): Promise<Method | undefined> {
    const { host, surroundings, inputs } = this.#shell;
    const { navigator } = windowOf(host);
    try {
      const link =
        !!inputs.values.shareUrl &&
        surroundings.touch &&
        !!navigator.share &&
        (prepared.ready ? prepared.ready.link : await prepared.coming);
      if (link) return await navigator.share({ text: line, url: link.url }).then(() => 'sheet');
    } catch (error) {
      // The other errors mean that this frame has no sheet.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return undefined;
    }
    try {
      const text = prepared.coming.then(textWith);
      if (prepared.ready) await navigator.clipboard.writeText(textWith(prepared.ready.link));
      // A browser that takes no promise keeps its gesture for long enough.
      else await copyPromised(navigator, text).catch(async () => navigator.clipboard.writeText(await text));
      return 'clipboard';
    } catch {
      // Insecure pages and most iframes have no clipboard.
      return 'text';
    }
  }
}
