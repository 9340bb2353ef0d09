import type { Fields } from '../../../core/json.js';
import type { BoardEntry, RunInfo } from '../../../shell/kernel/options/runInfo.js';
import type { Gate, GateAnswer, StartRequest } from '../../../shell/kernel/session/Launcher.js';
import { snake, type Translate } from '../../../shell/kernel/texts/text.js';
import type { GameShell } from '../../GameLink.js';
import { asFailure, Failure } from '../service/api.js';
import type { Board } from '../service/Board.js';
import { stateOf, type Entry } from '../service/Entries.js';
import { firstIdOf, type RankedRun } from './RankedRun.js';

/** After this long the player is offered an unranked game, and each later offer waits twice as long. */
const PATIENCE_MS = 4000;
const SLOW = Symbol('slow');
const UNRANKED = { board: 'no-ticket' } as const;

const slowAfter = (ms: number) => new Promise<typeof SLOW>((resolve) => setTimeout(resolve, ms, SLOW));

/** Gives each new run its day's game and its standing: what the start button has said, unless the player is asked. */
export class TicketGate implements Gate {
  readonly hasSecrets = (): boolean => true;
  readonly #shell: GameShell;
  readonly #board: Board;
  readonly #ranked: RankedRun;
  readonly #t: Translate;
  readonly #standInName: () => string;
  #latestRequest?: StartRequest;

  constructor(shell: GameShell, board: Board, ranked: RankedRun, t: Translate, standInName: () => string) {
    this.#shell = shell;
    this.#board = board;
    this.#ranked = ranked;
    this.#t = t;
    this.#standInName = standInName;
  }

  /** The day's one try is never used up by opening the page. */
  holdsAutostart(): boolean {
    return !this.#shell.offers.runToContinue;
  }

  board({ daily, seed, late }: RunInfo): BoardEntry {
    const { terms, failure, client } = this.#board;
    if (late || (daily && this.#board.stateOn(`${seed}`) !== 'open')) return 'spent';
    const isShutOut = terms?.signUp === false && !client.token;
    return failure || isShutOut ? 'no-ticket' : 'ticket';
  }

  pass(request: StartRequest): GateAnswer | Promise<GateAnswer> {
    const { info, isOwn, reason } = request;
    this.#latestRequest = request;
    if (isOwn || (!info.daily && this.#board.terms)) {
      return this.#board.stateOn(this.#shell.calendar.today) === 'finished' ? { board: 'spent' } : UNRANKED;
    }
    if (info.late) return this.#passPastDay(request);
    const expected = this.board(info);
    if (expected === 'spent') return this.#passSecondTry(request);
    if (expected === 'ticket' || reason !== 'player') return this.#passFirstTry(request);
    void this.#board.sync();
    return UNRANKED;
  }

  async #passFirstTry(request: StartRequest): Promise<GateAnswer> {
    const answer = await this.#patiently(request, this.#board.client.takeTicket(this.#standInName()));
    if (!answer) return UNRANKED;
    if (answer instanceof Failure) return (await this.#acceptsUnranked(request, answer)) && UNRANKED;
    const { ticket, entry } = answer;
    if (ticket.game !== this.#shell.host.localName) return UNRANKED;
    void this.#board.sync();
    const options = this.#withChoices(ticket.options, ticket.open);
    const state = ticket.state === 'open' ? stateOf(entry) : ticket.state;
    if (state === 'open') {
      this.#ranked.reserve(entry);
      return { options, board: 'ticket' };
    }
    const agrees = await (state === 'started'
      ? this.#restart(request, entry)
      : this.#acceptsUnranked(request, new Failure(state === 'finished' ? 'already-ranked' : 'forfeited', '', false)));
    return agrees && { options, board: 'spent' };
  }

  /** The try is used, here or on another device. This run is on the same game, if that can be had. */
  async #passSecondTry(request: StartRequest): Promise<GateAnswer> {
    const { client, terms } = this.#board;
    const date = `${request.info.seed}`;
    const state = this.#board.stateOn(date);
    let entry = client.entries.on(date, client.holder);
    if (!entry?.options && state !== 'deleted') {
      const answer = await this.#patiently(request, client.takeTicket(this.#standInName()));
      if (answer && !(answer instanceof Failure) && answer.entry.date === date) entry = answer.entry;
    }
    if (state === 'started' && entry && !(await this.#restart(request, entry))) return false;
    return { options: entry?.options && this.#withChoices(entry.options, terms?.open), board: 'spent' };
  }

  /** A past day is the game that was ranked then. One that had no board is the game's own. */
  async #passPastDay(request: StartRequest): Promise<GateAnswer> {
    const day = await this.#patiently(
      request,
      this.#board.client.fetchDay(`${request.info.seed}`, { limit: 1 }),
      'board_play_other',
    );
    if (day && !(day instanceof Failure) && (!day.options || 'seed' in day.options)) {
      return { options: day.options && this.#withChoices(day.options, day.open), board: 'spent' };
    }
    const t = this.#t;
    const text = t(day instanceof Failure ? 'board_unreachable' : 'board_day_not_over');
    const agrees = !day || (await this.#ask(request, t('board_ask_other'), text, t('board_play_other')));
    return agrees && { board: 'spent' };
  }

  /** The game has asked already if the run is one that it knows, and a page's own call is never questioned. */
  async #restart(request: StartRequest, entry: Entry): Promise<boolean> {
    const { session, offers, t } = this.#shell;
    const known = [session.played?.info, offers.atStakeFor(request.info)?.record.run];
    const wasAsked = known.some((info) => info && firstIdOf(info) === entry.run);
    const agrees =
      wasAsked ||
      request.reason !== 'player' ||
      (await this.#ask(request, this.#t('board_ask_unranked'), this.#t('board_ask_restart'), t('play_unranked')));
    if (agrees && this.#isWanted(request)) this.#ranked.forfeit(entry);
    return agrees;
  }

  async #acceptsUnranked(request: StartRequest, { code, isTemporary }: Failure): Promise<boolean> {
    const t = this.#t;
    void this.#board.sync();
    const text = t(isTemporary ? 'board_unreachable' : `board_${snake(code)}`);
    return (
      request.reason !== 'player' || this.#ask(request, t('board_ask_unranked'), text, this.#shell.t('play_unranked'))
    );
  }

  /** Resolves to nothing if the player would rather play than wait. */
  async #patiently<Answer>(
    request: StartRequest,
    call: Promise<Answer>,
    playLabel?: string,
  ): Promise<Answer | Failure | undefined> {
    const t = this.#t;
    const { screens } = this.#shell;
    const answer = call.catch(asFailure);
    for (let waitMs = PATIENCE_MS; ; waitMs *= 2) {
      const early = await Promise.race([answer, slowAfter(waitMs)]);
      if (early !== SLOW) return early;
      if (!this.#isWanted(request)) return undefined;
      const confirm = playLabel ? t(playLabel) : this.#shell.t('play_unranked');
      const question = { title: t('board_ask_slow'), text: t('board_slow'), confirm, cancel: t('board_keep_waiting') };
      const first = await Promise.race([answer, screens.ask(question)]);
      if (first === true) return undefined;
      if (first !== false && screens.current === 'question') screens.back();
    }
  }

  async #ask(request: StartRequest, title: string, text: string, confirm: string): Promise<boolean> {
    return this.#isWanted(request) && this.#shell.screens.ask({ title, text, confirm });
  }

  /** A start may be given up, or overtaken by another, while the service is waited for. */
  #isWanted(request: StartRequest): boolean {
    return request === this.#latestRequest && this.#shell.launcher.busy;
  }

  #withChoices(options: Fields, open: string[] = []): Fields {
    const own: Fields = this.#shell.next.plan().options;
    return { ...Object.fromEntries(open.map((name) => [name, own[name]])), ...options };
  }
}
