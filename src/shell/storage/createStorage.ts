import type { InputError } from '../../core/InputError.js';
import type { Run } from '../../core/Run.js';
import type { GameTypes } from '../../core/types.js';
import type { GameHooks } from '../hooks.js';
import type { Host, Part } from '../page/host.js';
import type { InputValues } from '../start/Inputs.js';
import { dateFor } from '../start/seeds.js';
import { Autosave } from './Autosave.js';
import { Namespace } from './Namespace.js';
import { Place } from './Place.js';
import { Replays } from './Replays.js';
import { ResultStore } from './ResultStore.js';
import type { RunInfo } from './runInfo.js';
import { RunStore } from './RunStore.js';
import type { SavedRun } from './savedRuns.js';

export interface StorageContext<G extends GameTypes> {
  host: Host;
  hooks: GameHooks<G>;
  inputs: InputValues;
  /** The id of the run that is open here. */
  openRun(): string | undefined;
  /** Whether this game would offer a stored run. */
  suits(saved: SavedRun): boolean;
  reportError(error: InputError): void;
  onSaved(run: Run<G>, info: RunInfo): void;
  onNews(): void;
  onOutsideChange(): void;
}

export interface GameStorage<G extends GameTypes> {
  namespace: Namespace;
  place: Place;
  results: ResultStore;
  runs: RunStore;
  replays: Replays;
  autosave: Autosave<G>;
  /** Those of them that follow the host's life. */
  parts: Part[];
}

/** Makes the parts that keep a game's records, and wires them together. */
export function createStorage<G extends GameTypes>(context: StorageContext<G>): GameStorage<G> {
  const { host, hooks, inputs } = context;
  const namespace = new Namespace({ ...context, game: hooks.rules.game, input: () => inputs.values.storage });
  const store = () => namespace.store;
  const place = new Place({ ...context, store, isConnected: () => host.isConnected });
  const results = new ResultStore({
    store,
    ranking: hooks.rules,
    player: () => inputs.values.player ?? null,
    today: () => dateFor(inputs.values.seed),
  });
  const runs = new RunStore(store, results);
  const autosave = new Autosave<G>({ ...context, store, runs, results, place });
  const parts = [namespace, place, results, autosave];
  return { namespace, place, results, runs, replays: new Replays(store), autosave, parts };
}
