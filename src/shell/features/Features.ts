import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { asInputError } from '../kernel/options/Inputs.js';
import type { Load } from '../kernel/page/Code.js';
import { windowOf, type Part } from '../kernel/page/host.js';
import { waitFor } from '../kernel/Slicer.js';
import type { FeatureAccess, FeatureCommands } from './commands.js';

/** The first moments of play are left undisturbed. */
const PREFETCH_DELAY_MS = 1500;

/** A feature listens to the kernel and calls its commands, until `signal` aborts. It returns any commands of its own. */
export type Feature = <G extends GameTypes>(shell: Shell<G>, signal: AbortSignal) => Partial<FeatureCommands> | void;

/** A feature, and what asks for it: one of its screens or commands, or `when`. */
export interface Registration {
  load: Load<{ default: Feature }>;
  screens?: readonly string[];
  commands?: readonly (keyof FeatureCommands)[];
  when?: <G extends GameTypes>(shell: Shell<G>) => unknown;
  /** Whether it draws nothing, and so needs none of the late screens' texts and styles. */
  isUnseen?: boolean;
  /** Whether to fetch it once play has begun, so that it is there before it is missed. */
  soon?: boolean;
}

/** No feature, and never missing. It comes with the first feature that draws, or when one of its screens is due. */
const LATE_SCREENS: Registration = {
  load: () => import('../view/late/index.js'),
  screens: ['question', 'tally'],
  when: ({ session, store }) => session.ending || store.isFull,
  soon: true,
};

/** Fetches and starts each feature when an input, the player or the page first asks for it. */
export class Features<G extends GameTypes> implements Part, FeatureAccess {
  readonly #shell: Shell<G>;
  readonly #registrations: readonly Registration[];
  readonly #started = new Map<Registration, Partial<FeatureCommands>>();
  #prefetchTimer?: number;
  #prefetches = false;
  #missing = true;
  #hasSettled = false;

  constructor(shell: Shell<G>, registrations: readonly Registration[]) {
    this.#shell = shell;
    this.#registrations = [LATE_SCREENS, ...registrations];
    shell.launcher.addGate({ holdsAutostart: () => this.#missing });
    shell.page.parts.add(this);
  }

  get hasSettled(): boolean {
    return this.#hasSettled;
  }

  hasScreen(screen: string): boolean {
    return this.#registrations.some(({ screens }) => screens?.includes(screen));
  }

  /** A command that opens a run is superseded like a start while its code is on the way. */
  async call<Name extends keyof FeatureCommands>(
    name: Name,
    ...args: Parameters<FeatureCommands[Name]>
  ): Promise<boolean> {
    const { code, launcher, page } = this.#shell;
    const feature = this.#registrations.find(({ commands }) => commands?.includes(name));
    if (!feature) return false;
    let done = Promise.resolve(false);
    const give = () => {
      const command = this.#start(feature)![name] as (...given: typeof args) => Promise<boolean>;
      done = command(...args);
    };
    const report = (error: unknown) => page.reportError(asInputError(error, 'script'));
    const fetch = () => Promise.all([feature, LATE_SCREENS].map(({ load }) => code.fetch(load)));
    if (this.#started.has(feature)) give();
    else if (name === 'watch' || name === 'race') await launcher.prepare(waitFor(fetch()), give, report);
    else await fetch().then(give, report);
    return done;
  }

  hostConnected(signal: AbortSignal): void {
    const { host, page } = this.#shell;
    for (const type of ['hashchange', 'gamepadconnected'])
      windowOf(host).addEventListener(type, page.requestUpdate, { signal });
    host.addEventListener('focusin', page.requestUpdate, { signal });
  }

  hostUpdate(): void {
    const { code, screens, session, host } = this.#shell;
    this.#missing = false;
    for (const feature of this.#registrations) {
      if (this.#started.has(feature)) continue;
      const isWanted = feature.screens?.includes(screens.current ?? '') || feature.when?.(this.#shell);
      const hasStarted = (isWanted || (feature.soon && this.#prefetches)) && this.#start(feature);
      if (isWanted && !hasStarted && !code.failed) this.#missing = true;
    }
    this.#hasSettled ||= !this.#missing;
    if (session.status === 'waiting' || !host.isConnected) return;
    this.#prefetchTimer ??= setTimeout(() => {
      this.#prefetches = true;
      host.requestUpdate();
    }, PREFETCH_DELAY_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#prefetchTimer);
    this.#prefetchTimer = undefined;
  }

  /** Starts a feature if its code is at hand, and otherwise asks for that. */
  #start(feature: Registration): Partial<FeatureCommands> | undefined {
    if (this.#started.has(feature)) return this.#started.get(feature);
    const { page, code } = this.#shell;
    const module = code.get(feature.load);
    const hasScreens = feature.isUnseen || feature === LATE_SCREENS || this.#start(LATE_SCREENS);
    if (module && hasScreens) this.#started.set(feature, module.default(this.#shell, page.parts.signal) ?? {});
    return this.#started.get(feature);
  }
}
