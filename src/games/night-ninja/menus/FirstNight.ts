import type { Fields } from '../../../core/json.js';
import type { Seed } from '../../../core/random.js';
import { hasEnded, Slicer, type Part, type Shell, type Task } from '../../../shell/index.js';
import type { NinjaTypes } from '../engine/createRules.js';
import type { NinjaOptions } from '../engine/types.js';
import { generated } from '../nights.js';

/** The start of an endless run: what the player has chosen for it, and its first level, made while they read. */
export class FirstNight implements Part {
  readonly #shell: Shell<NinjaTypes>;
  readonly #slicer = new Slicer();
  #choices: Fields = {};
  /** Where the host has set none: the seed that the player's next run will have. */
  #seed?: Seed;
  #starting = false;
  /** What was last set about. */
  #prepared?: string;

  constructor(shell: Shell<NinjaTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
  }

  chosen(name: 'chapter' | 'rising'): unknown {
    return this.#choices[name];
  }

  choose(name: 'chapter' | 'rising', value: unknown): void {
    this.#choices[name] = value;
    this.#shell.page.requestUpdate();
  }

  async start(): Promise<void> {
    this.#starting = true;
    await this.#shell.launcher.start({ overrides: this.#overrides });
    this.#starting = false;
    this.#seed = undefined;
  }

  /** The options of any run. That which the player is starting gets the seed that was prepared. */
  complete(requested: Fields): NinjaOptions {
    const seed = this.#starting && !this.#shell.next.isFixed('seed') ? this.#seed : undefined;
    return this.#shell.game.rules.options({ ...requested, seed: seed ?? requested.seed });
  }

  hostUpdated(): void {
    const { next, page } = this.#shell;
    if (!this.#isOnOffer || !page.visible || next.error || this.#starting) return this.hostDisconnected();
    const { choices, inputs } = next.requestFor(this.#shell.calendar.day);
    const wanted = JSON.stringify([choices, inputs, this.#overrides]);
    if (wanted === this.#prepared) return;
    this.#prepared = wanted;
    // Whatever goes wrong will do so again at the start, which tells of it.
    this.#slicer.run(this.#prepare(), { onDone() {}, onError() {} });
  }

  hostDisconnected(): void {
    this.#slicer.cancel();
    this.#prepared = undefined;
  }

  get #isOnOffer(): boolean {
    const { screen, status, next, run } = this.#shell;
    if (hasEnded(status)) return run!.sim.definition.endless;
    return status === 'waiting' && (screen === 'endless' || next.chosen('mode') === 'endless');
  }

  get #overrides(): Fields {
    const { next } = this.#shell;
    if (next.chosen('mode') === 'endless') return {};
    const choices = Object.entries(this.#choices).filter(([name]) => !next.isFixed(name));
    return { mode: 'endless', level: 1, ...Object.fromEntries(choices) };
  }

  *#prepare(): Task<void> {
    const { next } = this.#shell;
    yield* next.fetchCode(this.#overrides);
    const { options } = next.plan(this.#overrides);
    if (!next.isFixed('seed')) options.seed = this.#seed ??= options.seed;
    if (!options.levels) yield* generated(options, options.level);
  }
}
