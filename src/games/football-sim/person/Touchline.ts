import { loadingScreen, type Content, type Shell } from '../../../shell/index.js';
import type { Match } from '../engine/match/state.js';
import { managedSides } from '../engine/readings.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import type { MatchAction, MatchEvent, TeamId } from '../engine/types.js';
import { bring } from '../late.js';
import type { ManagerScreen } from '../manager/ManagerScreen.js';

/** A side's turn at the manager's screen, and the injury or red card that it is about. */
interface Visit {
  team: TeamId;
  incident?: MatchEvent;
  screen?: ManagerScreen;
}

const loadManager = () => import('../manager/index.js');

const isIncident = ({ kind, card }: MatchEvent): boolean => kind === 'injury' || card === 'red';

/** Decides when the match waits for a manager, and hands it the orders that come of that. */
export class Touchline {
  readonly #shell: Shell<FootballTypes>;
  readonly #storyOf: (sim: Sim) => Content;
  /** Whether anybody is there to be asked. A program that plays through `act` must not be kept waiting. */
  readonly #isAttended: () => boolean;
  #visits: Visit[] = [];
  #match?: Sim;
  #eventsSeen = 0;

  constructor(shell: Shell<FootballTypes>, storyOf: (sim: Sim) => Content, isAttended: () => boolean) {
    this.#shell = shell;
    this.#storyOf = storyOf;
    this.#isAttended = isAttended;
    shell.session.on('jump', () => this.#onJump());
    shell.session.on('played', (sim, action) => this.#follow(sim, action));
    shell.screens.add('started', () => this.#render());
  }

  get isOpen(): boolean {
    return this.#visits.length > 0 && this.#shell.status === 'started';
  }

  /** Opens the screen for each side that a person manages, in turn. Returns whether there is any. */
  open(): boolean {
    const { run, commands, status } = this.#shell;
    if (!run || run.ended) return false;
    if (!this.#visits.length) this.#queue(managedSides(run.sim).map(({ id }) => ({ team: id })));
    if (status === 'paused') commands.resume();
    return this.#visits.length > 0;
  }

  /** Fetches the screen, if this match may need it. */
  prefetch(sim: Sim): void {
    if (managedSides(sim).length) this.#shell.code.get(loadManager);
  }

  /** Gives the orders, and goes on. */
  close(): void {
    const [visit, ...later] = this.#visits;
    this.#queue(later);
    for (const order of visit?.screen?.orders ?? []) this.#shell.session.act(order);
  }

  #queue(visits: Visit[]): void {
    this.#visits = visits;
    this.#shell.clock.wait(visits.length > 0);
    this.#shell.host.requestUpdate();
  }

  /** A replay may come and go over the run, which is then as it was. */
  #onJump(): void {
    const sim = this.#shell.run?.sim;
    if (sim === this.#match) return;
    this.#match = sim;
    this.#eventsSeen = sim?.events.length ?? 0;
    const team = sim?.definition.manage;
    const waits = team && (sim.ms === 0 || sim.phase === 'half-time');
    this.#queue(waits ? [{ team }] : []);
  }

  #follow(sim: Sim, action: MatchAction): void {
    if (action.kind !== 'advance') return this.#visits[0]?.screen?.refresh();
    const events = sim.events.slice(this.#eventsSeen);
    this.#eventsSeen = sim.events.length;
    // Only the page can have moved a match that was waiting.
    if (this.#visits.length) this.#queue([]);
    if (!events.length || sim.phase === 'full-time' || !this.#isAttended()) return;
    const isInterval = sim.phase === 'half-time' && events.some(({ team }) => !team);
    const visits = managedSides(sim).map(({ id }) => ({
      team: id,
      incident: events.findLast((event) => event.team === id && isIncident(event)),
    }));
    const due = visits.filter(({ incident }) => incident || isInterval);
    if (due.length) this.#queue(due);
  }

  #render(): Content {
    const shell = this.#shell;
    const [visit] = this.#visits;
    if (!visit) return undefined;
    const manager = bring(shell, loadManager);
    if (!manager) return loadingScreen(shell, () => this.close());
    const match = this.#match as Match;
    visit.screen ??= new manager.ManagerScreen(shell.t, match, visit.team, shell.page.requestUpdate, visit.incident);
    return visit.screen.render(() => this.close(), match.ms ? undefined : this.#storyOf(match));
  }
}
