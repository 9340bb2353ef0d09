import { onAbort, windowOf } from '../../shell/kernel/page/host.js';
import { ORDER } from '../../shell/kernel/screens/Screens.js';
import type { Translate } from '../../shell/kernel/texts/text.js';
import { TERMS_PREFIX } from '../boardRecords.js';
import type { Game, GameShell } from '../GameLink.js';
import { BoardInputs } from './play/BoardInputs.js';
import { elsewhereLine, pauseLine, publicLine, standingLine } from './play/gameLines.js';
import { RankedRun } from './play/RankedRun.js';
import { TicketGate } from './play/TicketGate.js';
import { Account } from './service/Account.js';
import { Board } from './service/Board.js';
import { BoardClient } from './service/BoardClient.js';
import { Leagues } from './service/Leagues.js';

export interface ConnectionContext {
  host: HTMLElement;
  game: Game;
  src: string;
  name: string;
  t: Translate;
  siteToken(): string | undefined;
  standInName(): string;
  onChange(): void;
  onStorageFault(problem: string): void;
}

/** Makes the parts that join one game to one board, and wires them to the page until it is closed. */
export class Connection {
  readonly board: Board;
  readonly shell: GameShell;
  readonly #context: ConnectionContext;
  readonly #life = new AbortController();
  #hasReportedFault = false;

  constructor(context: ConnectionContext) {
    const { host, game, src, name, siteToken, standInName } = context;
    const { signal } = this.#life;
    const page = host.ownerDocument;
    const { shell } = game.controller;
    const account = Account.at(src, () => shell.store.prefix !== null, signal);
    const client = new BoardClient(account, name, siteToken);
    const isShown = () => !page.hidden && host.getClientRects().length > 0;
    const board = new Board(name, client, new Leagues(client, standInName), shell.game.rules.version, isShown);
    this.#context = context;
    this.board = board;
    this.shell = shell;
    this.#joinGame(signal);

    const sync = () => void board.sync();
    account.store.on('fault', (problem) => this.#reportOnce(problem), signal);
    account.addEventListener('change', sync, { signal });
    windowOf(host).addEventListener('online', sync, { signal });
    windowOf(host).addEventListener('storage', ({ key }) => this.#isOwnNews(key) && sync(), { signal });
    page.addEventListener('visibilitychange', () => isShown() && sync(), { signal });
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  isTo(src?: string, name?: string): boolean {
    return src === this.#context.src && name === this.#context.name;
  }

  close(): void {
    this.board.close();
    this.#life.abort();
  }

  #joinGame(signal: AbortSignal): void {
    const { board, shell } = this;
    const { game, t, standInName, onChange } = this.#context;
    const inputs = new BoardInputs(game, board);
    const ranked = new RankedRun(shell, board, signal);
    shell.launcher.addGate(new TicketGate(shell, board, ranked, t, standInName), signal);
    shell.screens.addTo('intro', () => publicLine(t, board, shell), signal);
    shell.screens.addTo('intro', () => elsewhereLine(t, board, shell), signal, ORDER.last);
    shell.screens.addTo('pause', () => pauseLine(t, board, shell), signal);
    // After an unranked game, Play again may be what starts the first ranked one.
    shell.screens.addTo(
      'verdict',
      () => (shell.session.played ? publicLine(t, board, shell) : undefined),
      signal,
      ORDER.last,
    );
    shell.screens.addTo('standing', (ending) => standingLine(t, board, ending), signal);
    // When the visitor agrees to storage, what was in memory is stored, and an earlier visit's player is found.
    shell.inputs.on('change', (name) => name === 'storage' && void board.sync(), signal);
    shell.session.on('standing', onChange, signal);
    shell.calendar.on('change', onChange, signal);
    for (const type of ['game-status', 'game-stored']) game.addEventListener(type, onChange, { signal });
    const follow = () => {
      inputs.follow();
      game.requestUpdate();
      onChange();
    };
    board.on('change', follow, signal);
    onAbort(signal, () => inputs.release());
  }

  /** Another tab has changed the player or one of their tries. */
  #isOwnNews(key: string | null): boolean {
    const { prefix } = this.board.client.account.store;
    return !!prefix && !!key?.startsWith(prefix) && !key.startsWith(prefix + TERMS_PREFIX);
  }

  #reportOnce(problem: string): void {
    if (this.#hasReportedFault) return;
    this.#hasReportedFault = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#context.onStorageFault(problem));
  }
}
