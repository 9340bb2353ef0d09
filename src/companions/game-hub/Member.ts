import { isDaily, type Seed } from '../../core/random.js';
import { WANTED } from '../../shell/hub.js';
import { dateFor } from '../../shell/kernel/options/seeds.js';
import type { InHub } from '../../shell/kernel/page/host.js';
import type { GameResult } from '../../shell/kernel/store/results.js';
import { readPieces } from '../../shell/kernel/store/ResultStore.js';
import { readSaves } from '../../shell/kernel/store/savedRuns.js';
import { finishesDay } from '../../shell/kernel/store/statistics.js';
import type { Store } from '../../shell/kernel/store/Store.js';
import { ANY_ENTRY, ENTRY_PREFIX, serviceAt, TERMS, TERMS_PREFIX } from '../boardRecords.js';
import { isGame, type Game, type GameShell } from '../GameLink.js';
import { OFF, type Namespaces } from './Namespaces.js';
import { inputOf, isPending, textOf, traitsOf, type Traits } from './reading.js';

/** How far the player is with a game. One that is no daily is never done, and has no `today`. */
export interface Progress {
  state: 'new' | 'begun' | 'done';
  today?: string;
  /** The one that finished the day. */
  result?: GameResult;
  /** Every stored result, for a streak. */
  results: readonly GameResult[];
}

/** One game of a hub, whose code may not have been fetched, and what goes with it. */
export class Member {
  readonly element: HTMLElement & InHub;
  /** Its board, its archive, and any other content that follows it. */
  beside: Element[] = [];
  readonly #namespaces: Namespaces;
  #traits?: Traits;
  #storage?: string;
  #lentTheme?: string;

  constructor(element: HTMLElement, namespaces: Namespaces) {
    this.element = element;
    this.#namespaces = namespaces;
    this.element.storageInHub = (own) => namespaces.nameOf(element, own);
  }

  /** The element, once it is defined. */
  get game(): Game | undefined {
    return isGame(this.element) ? this.element : undefined;
  }

  get shell(): GameShell | undefined {
    return this.game?.controller.shell;
  }

  /** As the page first gave them. */
  get traits(): Traits {
    return this.#traits ?? traitsOf(this.element);
  }

  get board(): Element | undefined {
    return this.beside.find(({ localName }) => localName === 'game-leaderboard');
  }

  /** The theme that the page has given the game itself. */
  get ownTheme(): string | undefined {
    const theme = textOf(this.element, 'theme').toLowerCase();
    return theme && theme !== this.#lentTheme ? theme : undefined;
  }

  /** Nothing unless it is a daily, as a board makes any game. A bad time zone is for the game to refuse. */
  get dailySeed(): Seed | undefined {
    const seed = this.#boardSeed ?? textOf(this.element, 'seed');
    if (!isDaily(seed)) return this.board && 'daily';
    try {
      dateFor(seed);
      return seed;
    } catch {
      return 'daily';
    }
  }

  /** A board's day turns in its own zone, which is known once the player has opened that board. */
  get #boardSeed(): string | undefined {
    const terms = this.#boardStore?.read(TERMS, `${TERMS_PREFIX}${textOf(this.board!, 'board')}`);
    return terms && `daily@${terms.zone}`;
  }

  get #boardStore(): Store | undefined {
    const { board } = this;
    try {
      if (!board || this.storage === OFF) return undefined;
      return this.#namespaces.storeOf(serviceAt(textOf(board, 'src'), board.baseURI), board.localName);
    } catch {
      // A bad address is for the board to refuse.
      return undefined;
    }
  }

  get storage(): string | undefined {
    return this.#namespaces.nameOf(this.element, textOf(this.element, 'storage') || undefined);
  }

  /** The game's own store has what was played while storage was off. */
  get progress(): Progress {
    const { shell, dailySeed } = this;
    const date = dateFor(dailySeed);
    const store = shell?.store ?? this.#namespaces.storeOf(this.storage ?? OFF, this.element.localName);
    if (!dailySeed) return { state: readSaves(store, 'run:').length ? 'begun' : 'new', results: [] };
    const results = readPieces(store).flatMap(({ record }) => record.results ?? []);
    const ofDay = results.filter(({ daily, seed }) => daily && seed === date);
    const finished = ofDay.filter(finishesDay).sort((a, b) => a.finishedAt - b.finishedAt);
    // What a run came to when it was quit gives way to what it came to after the player went back.
    const wasPlayedOn = ({ continues, run, outcome, finishedAt }: GameResult) =>
      outcome === 'abandoned' &&
      finished.some((later) => later.continues === (continues ?? run) && later.finishedAt > finishedAt);
    const result = finished.find((each) => !wasPlayedOn(each));
    const saves = ['run:', 'quit:'].flatMap((group) => readSaves(store, group));
    const isBegun = ofDay.length || saves.some(({ record: { run } }) => run.daily && run.seed === date);
    const unfinished = isBegun ? 'begun' : 'new';
    return { state: result ? 'done' : unfinished, today: date, result, results };
  }

  /** Only a board can send a score that is owed, and it comes with its game, which the player may never open again. */
  wakeIfOwed(): void {
    if (this.game && this.board?.matches(':defined')) return;
    const entries = this.#boardStore?.readAll(ANY_ENTRY, `${ENTRY_PREFIX}${textOf(this.board!, 'board')}:`);
    if (entries?.some(({ record }) => record.unsent)) this.element.dispatchEvent(new Event(WANTED));
  }

  /** Hands the game the hub's theme and storage. */
  follow(theme: string | undefined): void {
    const { element, storage } = this;
    if (storage !== this.#storage) this.shell?.inputs.renew('storage');
    this.#storage = storage;
    if (isPending(element)) return;
    this.#traits ??= traitsOf(element);
    if (this.ownTheme || theme === (inputOf(element, 'theme') ?? undefined)) return;
    this.#lentTheme = theme;
    if (theme) element.setAttribute('theme', theme);
    else element.removeAttribute('theme');
  }
}
