import { canonical, type Fields } from '../../core/json.js';
import { snake } from '../../shell/kernel/texts/text.js';
import type { GameOverDetail } from '../../shell/kernel/page/events.js';
import type { Game } from '../GameLink.js';
import { UNREACHABLE, type Failure } from './api.js';
import type { BoardClient } from './BoardClient.js';

export interface RankedPlayContext {
  game: Game;
  client: BoardClient;
  /** The name to sign up under, if the player has not given one yet. */
  standInName(): string;
  onChange(): void;
}

/** What the player is told: a text's key, and the service's own sentence for a code that has no text here. */
export interface Notice {
  key: string;
  fallback?: string;
  tone?: 'good' | 'warning';
}

const warning = (key: string): Notice => ({ key, tone: 'warning' });
const refused = ({ code, message }: Failure): Notice => ({ ...warning(`board_${snake(code)}`), fallback: message });

/** Ties one game to one board: fixes its inputs, gets a ticket for each start, and hands in each result. */
export class RankedPlay {
  readonly #context: RankedPlayContext;
  /** What the page had set, for each input that the board has taken over. */
  #pageInputs: Fields = {};
  #fixed = canonical({});
  /** The player's current or last run. */
  #run?: { id: string | null; seed: unknown; hasEnded: boolean; wasSecondTry: boolean; assisted?: boolean };

  constructor(context: RankedPlayContext) {
    this.#context = context;
  }

  /** Until `signal` aborts, when the game gets its own inputs back. */
  attach(signal: AbortSignal): void {
    const { game } = this.#context;
    const beforeStart = () => this.#beforeStart();
    game.controller.beforeStart = beforeStart;
    game.addEventListener('game-status', ({ detail }) => this.#followRun(detail.run), { signal });
    game.addEventListener('game-over', ({ detail }) => this.#onGameOver(detail), { signal });
    for (const type of ['game-score', 'game-moment']) game.addEventListener(type, () => this.#noticeAids(), { signal });
    signal.addEventListener('abort', () => {
      if (game.controller.beforeStart === beforeStart) game.controller.beforeStart = undefined;
      this.#fix({});
    });
    this.#followRun(null);
    this.fixInputs();
  }

  /** Makes the game the board's daily, so that its start screen offers no choice that the ticket would overrule. */
  fixInputs(): void {
    const { game, client } = this.#context;
    const { terms } = client;
    if (terms?.game !== game.localName) return;
    // A match at another speed would be easier, or would claim more time than had passed.
    const inputs = { ...terms.options, seed: `daily@${terms.zone}`, schedule: null, speed: null };
    this.#fix(Object.fromEntries(Object.entries(inputs).filter(([name]) => name in game)));
  }

  get notice(): Notice {
    const { failure, refusal, day, entries, token } = this.#context.client;
    const run = this.#run;
    const entry = run && entries.withSeed(run.seed);
    if (entries.all.some(({ unsent }) => unsent)) return failure ? warning('board_kept') : { key: 'board_sending' };
    if (refusal) return refusal.isTemporary ? warning('board_offline_run') : refused(refusal);
    if (run && !run.hasEnded) {
      if (!entry) return warning('board_unranked');
      if (run.wasSecondTry) return { key: 'board_already_ranked' };
      return run.assisted ? warning('board_assisted') : { key: 'board_ranked', tone: 'good' };
    }
    if (failure)
      return failure.code === UNREACHABLE || failure.isTemporary ? warning('board_offline') : refused(failure);
    if (!day) return { key: 'board_loading' };
    const own = day.around?.find(({ you }) => you);
    if (own) return own.place ? { key: 'board_placed', tone: 'good' } : warning('board_hidden');
    if (run?.assisted) return warning('board_assisted');
    return { key: day.signUp || token ? 'board_ready' : 'board_sign_up_off' };
  }

  #fix(inputs: Fields): void {
    const { game } = this.#context;
    if (canonical(inputs) === this.#fixed) return;
    this.#fixed = canonical(inputs);
    const earlier = this.#pageInputs;
    const pageValueOf = (name: string) => (name in earlier ? earlier[name] : (Reflect.get(game, name) ?? null));
    this.#pageInputs = Object.fromEntries(Object.keys(inputs).map((name) => [name, pageValueOf(name)]));
    game.controller.configure({ ...earlier, ...inputs });
  }

  async #beforeStart(): Promise<Fields | undefined> {
    const { game, client, standInName } = this.#context;
    const ticket = await client.takeTicket(standInName());
    this.fixInputs();
    return ticket?.game === game.localName ? ticket.options : undefined;
  }

  /** A run is known by its seed, so that one which is continued after a reload is still the ticket's. */
  #followRun(id: string | null): void {
    const { game, client, onChange } = this.#context;
    const isPlaying = game.status === 'started' || game.status === 'paused';
    if (!isPlaying || (this.#run?.id === id && !this.#run.hasEnded)) return;
    const { seed } = game.replay!.options;
    const entry = client.entries.withSeed(seed);
    this.#run = { id, seed, hasEnded: false, wasSecondTry: !!(entry?.finished || entry?.unsent) };
    this.#noticeAids();
    onChange();
  }

  /** The player hears at once that a hint or slow motion has cost the run its rank. */
  #noticeAids(): void {
    const { game, onChange } = this.#context;
    if (!this.#run || this.#run.assisted || !game.controller.shell.run?.summary().assisted) return;
    this.#run.assisted = true;
    onChange();
  }

  #onGameOver({ run, outcome, score, assisted, replay }: GameOverDetail): void {
    const { game, client, onChange } = this.#context;
    const { seed } = replay.options;
    const entry = client.entries.withSeed(seed);
    // Of the runs that are quit, those count that the game's own results take, once they have points.
    const counts = outcome !== 'abandoned' || (score > 0 && game.results.some((result) => result.run === run));
    this.#run = { id: run, seed, hasEnded: true, wasSecondTry: false, assisted: counts && assisted };
    if (entry && counts && !assisted && !entry.finished && !entry.unsent) client.post(entry, replay);
    onChange();
  }
}
