import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Outcome } from './core/types.js';
import { WITHOUT_LEVELS } from './events/byGame.js';
import type { GameDetail, GameEventMap, GameStatus } from './shell/kernel/page/events.js';

export type AnalyticsEventName = 'level_start' | 'level_end' | 'post_score' | 'game_moment';

/** Flat, with snake_case keys. Never holds the replay or the player's name. */
export interface AnalyticsParams {
  /** The level's name or, in a game without levels, the tag. */
  level_name: string;
  /** The tag. */
  game: string;
  [name: string]: string | number | boolean;
}

export interface TrackOptions {
  /** Also sends each `game-moment`, as `game_moment`. */
  moments?: boolean;
}

const NEVER_SENT = ['replay', 'player', 'message', 'stats', 'name', 'phase'];

/** GA4's limit on the length of a param's value. */
const MAX_VALUE_LENGTH = 100;

const FINAL_STATUSES: readonly GameStatus[] = ['game-won', 'game-over'];
const SUCCESSES: readonly Outcome[] = ['won', 'finished'];

type Game = Node & Partial<ReactiveControllerHost>;

/** A run's latest level. It is unfinished but not open while its game is off the page, or its page is put away. */
interface Level {
  params: AnalyticsParams;
  finished?: boolean;
}

function flatten(fields: object, prefix = '', flat: Partial<AnalyticsParams> = {}): Partial<AnalyticsParams> {
  for (const [key, value] of Object.entries(fields)) {
    if (value == null || Array.isArray(value) || NEVER_SENT.includes(key)) continue;
    const name = prefix + key.replace(/[A-Z]/g, '_$&').toLowerCase();
    if (typeof value === 'object') flatten(value, `${name}_`, flat);
    else flat[name] = value;
  }
  return flat;
}

/** Never ends on half of a surrogate pair. */
const shorten = (text: string): string => text.slice(0, MAX_VALUE_LENGTH).replace(/[\ud800-\udbff]$/, '');

const paramsOf = ({ game, run, seed }: GameDetail, name?: string, level?: number) =>
  ({ ...flatten({ game, run, seed, level }), level_name: name || game }) as AnalyticsParams;

/** `contains` stops at a shadow root. */
const isBelow = (root: Node, node?: Node): boolean =>
  !!node && (root.contains(node) || isBelow(root, (node.getRootNode() as ShadowRoot).host));

/**
 * Calls `send` with GA4's `level_start`, `level_end` and `post_score` for every game in `root`, and returns the
 * function that stops. Each start gets one end: a level is closed as unsuccessful when its game is removed, on
 * `pagehide` and on stopping.
 */
export function trackGames(
  send: (name: AnalyticsEventName, params: AnalyticsParams) => void,
  root: Document | Element | ShadowRoot = document,
  options: TrackOptions = {},
): () => void {
  const levels = new WeakMap<Game, Level>();
  const open = new Map<Game, ReactiveController>();
  const heldBack = new WeakMap<Game, { run: string | null; deliveries: (() => void)[] }>();
  const listening = new AbortController();
  const { signal } = listening;

  function report(name: AnalyticsEventName, params: AnalyticsParams, fields: object): void {
    const all = { ...flatten(fields), ...params } as AnalyticsParams;
    for (const [key, value] of Object.entries(all)) if (typeof value === 'string') all[key] = shorten(value);
    send(name, all);
  }

  function start(game: Game, params: AnalyticsParams, fields: object = {}): void {
    end(game, { reason: 'replaced' });
    if (signal.aborted) return;
    // A game that is removed while paused fires no event. One that is only moved is back before the microtask.
    const endIfRemoved = () => {
      if (!game.isConnected || !isBelow(root, game)) end(game, { reason: 'removed' });
    };
    const watcher = { hostDisconnected: () => queueMicrotask(endIfRemoved) };
    game.addController?.(watcher);
    open.set(game, watcher);
    levels.set(game, { params });
    report('level_start', params, fields);
  }

  /** Closes a game's open level, which may be opened again. */
  function end(game: Game, fields: object): void {
    const level = levels.get(game);
    const watcher = open.get(game);
    if (!level || !watcher) return;
    open.delete(game);
    game.removeController?.(watcher);
    report('level_end', level.params, { success: false, ...fields });
  }

  /** Closes a game's level for good. */
  function finish(game: Game, fields: object): void {
    const level = levels.get(game);
    if (level) level.finished = true;
    end(game, fields);
  }

  const endAll = (reason: string) => open.forEach((_, game) => end(game, { reason }));

  /** A run that started by itself is reported only if the player takes it up. */
  function holdBack(game: Game, run: string | null, deliver: () => void): void {
    const earlier = heldBack.get(game);
    heldBack.set(game, { run, deliveries: [...(earlier?.run === run ? earlier.deliveries : []), deliver] });
  }

  function on<Type extends keyof GameEventMap>(
    type: Type,
    handle: (detail: GameEventMap[Type]['detail'], game: Game, level?: Level) => void,
  ): void {
    const listener = (event: Event) => {
      const { detail } = event as GameEventMap[Type];
      const game = event.composedPath()[0] as Game;
      // The page may have events of its own by these names.
      if (!detail?.game) return;
      const deliver = () => {
        const level = levels.get(game);
        handle(detail, game, level?.params.run === detail.run ? level : undefined);
      };
      if (detail.untouched) holdBack(game, detail.run, deliver);
      else deliver();
    };
    // Capturing, so that a listener which stops an event cannot hide an end.
    root.addEventListener(type, listener, { capture: true, signal });
  }

  on('game-status', (detail, game, level) => {
    const { status, reason } = detail;
    // Loading a finished save of the run in progress ends that run without a `game-over`.
    if (reason === 'restore' && FINAL_STATUSES.includes(status)) finish(game, { reason: 'replaced' });
    if (status !== 'started' || (level && open.has(game))) return;
    if (WITHOUT_LEVELS.includes(detail.game)) start(game, paramsOf(detail));
    else if (level && !level.finished) start(game, level.params);
  });
  on('game-level', (detail, game) => {
    if (detail.phase === 'start') start(game, paramsOf(detail, detail.name, detail.level), detail);
    else finish(game, detail);
  });
  on('game-over', (detail, game, level) => {
    finish(game, { ...detail, success: SUCCESSES.includes(detail.outcome) });
    report('post_score', level?.params ?? paramsOf(detail), detail);
  });
  on('game-moment', (detail, game, level) => {
    if (detail.kind === 'first-input') {
      const held = heldBack.get(game);
      heldBack.delete(game);
      if (held?.run === detail.run) for (const deliver of held.deliveries) deliver();
    } else if (options.moments) report('game_moment', level?.params ?? paramsOf(detail), detail);
  });
  (root.ownerDocument ?? root).defaultView?.addEventListener('pagehide', () => endAll('pagehide'), { signal });

  return () => {
    listening.abort();
    endAll('stopped');
  };
}
