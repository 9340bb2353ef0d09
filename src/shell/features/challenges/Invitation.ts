import { readDate } from '../../../core/calendar.js';
import { InputError, messageOf } from '../../../core/InputError.js';
import { sameJson, type Fields } from '../../../core/json.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { planRun, type Plan } from '../../kernel/options/plan.js';
import { isRetryable } from '../../kernel/page/Code.js';
import { windowOf, type Part } from '../../kernel/page/host.js';
import type { Gate } from '../../kernel/session/Launcher.js';
import { Slicer } from '../../kernel/Slicer.js';
import { AT_ODDS, codeIn, FIELD } from './address.js';
import { openLink } from './openLink.js';
import { isRankedDaily, type Rival } from './rival.js';

/** Why a link cannot be used. */
export type LinkFault = 'damaged' | 'other-options' | 'unsupported';

function faultOf(error: InputError): LinkFault {
  if (error.code === AT_ODDS) return 'other-options';
  return error.code === 'future-format' ? 'unsupported' : 'damaged';
}

/** Fires `game-moment`, even during a replay. */
export const moment = <G extends GameTypes>({ session }: Shell<G>, kind: string, fields: object): void =>
  session.fire('game-moment', { kind, ...fields });

/**
 * The plan for somebody else's inputs, unless the host has fixed something that gives other options. A daily may be
 * an earlier day's, and never a later one's.
 */
export function planLike<G extends GameTypes>({ game, calendar, next }: Shell<G>, theirs: Fields): Plan<G> | undefined {
  try {
    const options: Fields = game.rules.options(theirs);
    const day = calendar.day && readDate(`${options.seed}`);
    if (calendar.day && (!day || day > calendar.today)) return undefined;
    const overrides = Object.fromEntries((game.startingPoints ?? []).map((name) => [name, options[name]]));
    const plan = planRun(game, { ...next.requestFor(day, overrides), choices: theirs });
    return sameJson(plan.options, options) ? plan : undefined;
  } catch {
    return undefined;
  }
}

/** The link that one of a page's games has opened. While that game is there, twins that it does not suit say nothing. */
const takenUp = new WeakMap<Document, { code?: string; by: WeakRef<Element> }>();

/** The challenge in the page's address, if the host has set `share-url`: being checked, on offer, or refused. */
export class Invitation<G extends GameTypes> implements Part, Gate {
  readonly #shell: Shell<G>;
  readonly #slicer = new Slicer();
  #code?: string;
  /** Names the host's inputs that the code was held to. */
  #origin?: string;
  #stale = true;
  #rival?: Rival<G>;
  #fault?: LinkFault;

  constructor(shell: Shell<G>) {
    this.#shell = shell;
    shell.page.parts.add(this);
    shell.inputs.on('change', this.#invalidate);
    shell.calendar.on('change', this.#invalidate);
    shell.code.on('retry', () => {
      if (!this.#rival && !this.#fault) this.#origin = undefined;
      this.#invalidate();
    });
  }

  get checking(): boolean {
    return this.#slicer.busy;
  }

  get rival(): Rival<G> | undefined {
    return this.#rival;
  }

  get fault(): LinkFault | undefined {
    const { code, by } = takenUp.get(this.#shell.host.ownerDocument) ?? {};
    const isAnothers = code === this.#code && by?.deref()?.isConnected;
    return isAnothers && this.#fault === 'other-options' ? undefined : this.#fault;
  }

  /** A link, good or bad, waits for the player's answer. */
  holdsAutostart(): boolean {
    return this.#code !== undefined;
  }

  /** The address or an input has changed. */
  readonly #invalidate = (): void => {
    this.#stale = true;
    this.#shell.host.requestUpdate();
  };

  hostConnected(signal: AbortSignal): void {
    windowOf(this.#shell.host).addEventListener('hashchange', this.#invalidate, { signal });
    this.#invalidate();
  }

  hostDisconnected(): void {
    if (this.checking) this.#code = undefined;
    this.#slicer.cancel();
  }

  hostUpdate(): void {
    const { host, game, inputs, next } = this.#shell;
    if (!this.#stale || !host.isConnected) return;
    this.#stale = false;
    const { shareUrl, clip } = inputs.values;
    const inAddress = shareUrl ? codeIn(windowOf(host).location.hash, game.rules.game) : undefined;
    const code = clip ? (codeIn(clip, game.rules.game) ?? clip) : inAddress;
    const origin = code && next.infoOf()?.origin;
    if (code === this.#code && origin === this.#origin) return;
    this.#slicer.cancel();
    this.#code = code;
    this.#origin = origin;
    this.#rival = undefined;
    this.#fault = undefined;
    if (code === undefined) return;
    this.#slicer.run(
      openLink(game, code, (asked) => !!planLike(this.#shell, asked)),
      {
        onDone: (rival) => this.#offer(rival),
        onError: (error) => this.#refuse(error),
      },
    );
  }

  #offer(rival: Rival<G>): void {
    const { host, features, game, next } = this.#shell;
    this.#rival = rival;
    takenUp.set(host.ownerDocument, { code: this.#code, by: new WeakRef(host) });
    const { course } = rival;
    if (!isRankedDaily(course)) for (const name of game.racing?.choices ?? []) next.recall(name, course.inputs[name]);
    host.requestUpdate();
    moment(this.#shell, 'challenge-open', { rivalScore: rival.result.score, verified: !!rival.ghost });
    if (rival.clip && rival.run) void features.call('watch', rival.run.save(), rival.clip, 'autostart');
  }

  #refuse(thrown: unknown): void {
    const {
      host,
      page: { reportError },
    } = this.#shell;
    if (isRetryable(thrown)) return reportError(thrown as InputError);
    const isOurs = thrown instanceof InputError && thrown.field === FIELD;
    const error = isOurs ? thrown : new InputError(FIELD, `is damaged (${messageOf(thrown)})`);
    this.#fault = faultOf(error);
    host.requestUpdate();
    moment(this.#shell, 'challenge-refused', { reason: this.#fault });
    reportError(error);
  }
}
