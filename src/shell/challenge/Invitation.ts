import { InputError, messageOf } from '../../core/InputError.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import { isRetryable, late, need } from '../late/late.js';
import { windowOf, type Host, type Part } from '../page/host.js';
import type { InputValues } from '../start/Inputs.js';
import type { NextRun } from '../start/NextRun.js';
import { Slicer, type Task } from '../time/Slicer.js';
import { AT_ODDS, codeIn, FIELD } from './address.js';
import { openLink } from './openLink.js';
import type { Rival } from './rival.js';

const links = late({ openLink });

/** Why a link cannot be used. */
export type LinkFault = 'damaged' | 'other-options' | 'unsupported';

export interface InvitationContext<G extends GameTypes> {
  host: Host;
  hooks: GameHooks<G>;
  inputs: InputValues;
  next: Pick<NextRun<G>, 'planLike' | 'infoOf'>;
  moment(kind: string, fields: object): void;
  reportError(error: InputError): void;
}

function faultOf(error: InputError): LinkFault {
  if (error.code === AT_ODDS) return 'other-options';
  return error.code === 'future-format' ? 'unsupported' : 'damaged';
}

/** The challenge in the page's address, if the host has set `share-url`: being checked, on offer, or refused. */
export class Invitation<G extends GameTypes> implements Part {
  readonly #context: InvitationContext<G>;
  readonly #slicer = new Slicer();
  #code?: string;
  /** Names the host's inputs that the code was held to. */
  #origin?: string;
  #stale = true;
  #rival?: Rival<G>;
  #fault?: LinkFault;

  constructor(context: InvitationContext<G>) {
    this.#context = context;
  }

  get checking(): boolean {
    return this.#slicer.busy;
  }

  get rival(): Rival<G> | undefined {
    return this.#rival;
  }

  get fault(): LinkFault | undefined {
    return this.#fault;
  }

  /** Whether there is a link at all, good or bad. */
  get present(): boolean {
    return this.#code !== undefined;
  }

  /** The address or an input has changed. */
  readonly invalidate = (): void => {
    this.#stale = true;
    this.#context.host.requestUpdate();
  };

  hostConnected(signal: AbortSignal): void {
    windowOf(this.#context.host).addEventListener('hashchange', this.invalidate, { signal });
    this.invalidate();
  }

  hostDisconnected(): void {
    if (this.checking) this.#code = undefined;
    this.#slicer.cancel();
  }

  hostUpdate(): void {
    const { host, hooks, inputs, next } = this.#context;
    if (!this.#stale || !host.isConnected) return;
    this.#stale = false;
    const code = inputs.values.shareUrl ? codeIn(windowOf(host).location.hash, hooks.rules.game) : undefined;
    const origin = code && next.infoOf()?.origin;
    if (code === this.#code && origin === this.#origin) return;
    this.#slicer.cancel();
    this.#code = code;
    this.#origin = origin;
    this.#rival = undefined;
    this.#fault = undefined;
    if (code === undefined) return;
    this.#slicer.run(this.#open(code), {
      onDone: (rival) => this.#offer(rival),
      onError: (error) => this.#refuse(error),
    });
  }

  /** Opens the link again, if its code or its rules could not be fetched. */
  retry(): void {
    if (!this.#rival && !this.#fault) this.#origin = undefined;
    this.invalidate();
  }

  *#open(code: string): Task<Rival<G>> {
    const { hooks, next } = this.#context;
    const { openLink } = yield* need(links);
    return yield* openLink(hooks, code, (asked) => !!next.planLike(asked));
  }

  #offer(rival: Rival<G>): void {
    const { host, moment } = this.#context;
    this.#rival = rival;
    host.requestUpdate();
    moment('challenge-open', { rivalScore: rival.result.score, verified: !!rival.ghost });
  }

  #refuse(thrown: unknown): void {
    const { host, moment, reportError } = this.#context;
    if (isRetryable(thrown)) return reportError(thrown as InputError);
    const isOurs = thrown instanceof InputError && thrown.field === FIELD;
    const error = isOurs ? thrown : new InputError(FIELD, `is damaged (${messageOf(thrown)})`);
    this.#fault = faultOf(error);
    host.requestUpdate();
    moment('challenge-refused', { reason: this.#fault });
    reportError(error);
  }
}
