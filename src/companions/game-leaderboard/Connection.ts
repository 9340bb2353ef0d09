import { windowOf } from '../../shell/kernel/page/host.js';
import type { Game } from '../GameLink.js';
import { Account } from './Account.js';
import { BoardClient } from './BoardClient.js';
import { RankedPlay } from './RankedPlay.js';

export interface ConnectionContext {
  host: HTMLElement;
  game: Game;
  src: string;
  board: string;
  siteToken(): string | undefined;
  limit(): number;
  standInName(): string;
  onChange(): void;
  onStorageFault(problem: string): void;
}

/** Makes the parts that join one game to one board, and wires them to the page until it is closed. */
export class Connection {
  readonly account: Account;
  readonly client: BoardClient;
  readonly play: RankedPlay;
  readonly #context: ConnectionContext;
  readonly #life = new AbortController();
  #hasReportedFault = false;

  constructor(context: ConnectionContext) {
    const { host, game, src } = context;
    const { signal } = this.#life;
    const page = host.ownerDocument;
    const account = Account.at(src, `${game.storage}`.toLowerCase() !== 'off');
    account.addEventListener('fault', (event) => this.#reportOnce((event as CustomEvent<string>).detail), { signal });
    const isShown = () => !page.hidden && host.getClientRects().length > 0;
    const onChange = () => {
      if (signal.aborted) return;
      this.play.fixInputs();
      context.onChange();
    };
    const client = new BoardClient({ ...context, account, isShown, onChange });
    this.#context = context;
    this.account = account;
    this.client = client;
    this.play = new RankedPlay({ ...context, client });

    const sync = () => void client.sync();
    account.addEventListener('change', sync, { signal });
    windowOf(host).addEventListener('online', sync, { signal });
    page.addEventListener('visibilitychange', () => isShown() && sync(), { signal });
    this.play.attach(signal);
    sync();
  }

  isTo(src?: string, board?: string): boolean {
    return src === this.#context.src && board === this.#context.board;
  }

  close(): void {
    this.client.close();
    this.#life.abort();
  }

  #reportOnce(problem: string): void {
    if (this.#hasReportedFault) return;
    this.#hasReportedFault = true;
    // Storage is read while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#context.onStorageFault(problem));
  }
}
