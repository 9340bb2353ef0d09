// The merging of exported data into a store.
import { refuse, show } from '../../../core/InputError.js';
import { isObject, sameJson, type Fields } from '../../../core/json.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../core/limits.js';
import { meritOf } from '../../../core/merit.js';
import { freshId } from '../../kernel/options/seeds.js';
import { toBundle } from '../../kernel/store/bundling.js';
import { EXPORT_FORMAT, exportedName, mergedKinds, PENDING, type Records } from '../../kernel/store/gameRecords.js';
import { BUNDLE, isCount, marksOf, mergeHistories, type PlayHistory } from '../../kernel/store/history.js';
import { pruneReplays, replaysWorthKeeping } from '../../kernel/store/ranking.js';
import { upgrade, type RecordKind } from '../../kernel/store/records.js';
import { replaceRecords, type Draft } from '../../kernel/store/replace.js';
import { ALL_RUNS_CAP, FINISHED_RUN, type FinishedSave } from '../../kernel/store/Replays.js';
import { RESULT, type GameResult } from '../../kernel/store/results.js';
import { readPieces, RESULTS_CAP } from '../../kernel/store/ResultStore.js';
import { overflowOf, SAVED_RUN, sizeOfAll, type StoredSave } from '../../kernel/store/savedRuns.js';
import type { Stored } from '../../kernel/store/Store.js';

export const DATA_FIELD = 'data';
/** Above any export that a release has written. What is kept of it is held to the limits of play. */
export const MAX_EXPORT_MB = 32;
export const NO_ROOM = 'no-room';
/** Results that take this share of their room have been folded to get there. */
const NEARLY_FULL = 0.9;

const EXPORT: RecordKind<PlayHistory & { game: string; records: Fields }> = {
  format: EXPORT_FORMAT,
  isValid: ({ results, folded, attempts, records }) =>
    Array.isArray(results) &&
    (folded as unknown[]).every((mark) => typeof mark === 'string' && /^\S+$/.test(mark)) &&
    isObject(attempts) &&
    Object.values(attempts).every(isCount) &&
    isObject(records),
};

/** An export that has been checked. */
export interface Incoming {
  history: PlayHistory;
  drafts: Draft[];
}

function read<Shape>(kind: RecordKind<Shape>, record: unknown, what: string, fault = 'cannot be read'): Shape {
  const reading = upgrade(kind, isObject(record) ? record : {});
  if ('record' in reading) return reading.record;
  if (reading.fault === 'newer') refuse(DATA_FIELD, `${what} is from a newer release`, 'future-format');
  return refuse(DATA_FIELD, `${what} ${fault}`);
}

/** Checks all of an export, or throws an `InputError`. `unknown` takes the records that the target has no kind for. */
export function readExport(
  target: Records,
  json: unknown,
  unknown?: (name: string, record: Fields) => Draft,
): Incoming {
  const { rules } = target.game;
  const { game, records, folded, attempts, results } = read(
    EXPORT,
    json,
    'the text',
    'is not an export of a game’s data',
  );
  if (game !== rules.game) refuse(DATA_FIELD, `is for the game ${show(game)}, not "${rules.game}"`, 'wrong-game');
  const isRankable = (result: Fields) => meritOf(rules, result as unknown as GameResult).every(Number.isFinite);
  const resultKind = { ...RESULT, isValid: (result: Fields) => RESULT.isValid(result) && isRankable(result) };
  const checked = results.map((result, i) => read<GameResult>(resultKind, result, `result ${i + 1}`));
  const kinds = Object.entries({ ...mergedKinds(target), 'run:': SAVED_RUN, 'quit:': SAVED_RUN, 'pending:': PENDING });
  const drafts = Object.entries(records).map(([name, record]) => {
    const what = `the record ${show(name)}`;
    const kind = kinds.find(([group]) => name.startsWith(group))?.[1] as RecordKind<object> | undefined;
    if (kind) return { name, kind, record: read(kind, record, what) };
    return unknown && isObject(record) ? unknown(name, record) : refuse(DATA_FIELD, `${what} is not known`);
  });
  const others = drafts.filter(({ kind }) => kind !== SAVED_RUN && kind !== FINISHED_RUN);
  if (JSON.stringify(others).length > MAX_INPUT_MB * MEGABYTE) {
    refuse(DATA_FIELD, `has more settings and progress than the limit of ${MAX_INPUT_MB} MB`, 'too-large');
  }
  return { history: { results: checked, folded, attempts }, drafts };
}

/** A bundle of what their history has and ours lacks, if there is any. */
function newHistory({ store, results }: Records, theirs: PlayHistory): Draft[] {
  const ours = results.history;
  // Results that were folded for lack of room would only be folded again.
  const folded = new Set(sizeOfAll(readPieces(store)) > RESULTS_CAP * NEARLY_FULL ? ours.folded : []);
  const wanted = theirs.results.filter((result) => !marksOf(result).some((mark) => folded.has(mark)));
  const merged = mergeHistories([ours, { ...theirs, results: wanted }]);
  const known = new Set<unknown>([...ours.results, ...ours.folded]);
  const news = {
    results: merged.results.filter((result) => !known.has(result)),
    folded: merged.folded.filter((mark) => !known.has(mark)),
    attempts: sameJson(merged.attempts, ours.attempts) ? {} : merged.attempts,
  };
  const isEmpty = !news.results.length && !news.folded.length && !Object.keys(news.attempts).length;
  return isEmpty ? [] : [{ kind: BUNDLE, name: `results:${freshId()}`, record: toBundle(news) }];
}

const asStored = <Shape>({ name, record }: Draft, prefix: string | null): Stored<Shape> => ({
  name,
  record: record as Shape,
  size: `${prefix}${name}${JSON.stringify(record)}`.length,
});

/** Their saved games that are new here, the latest first, as far as there is room beside ours. */
function newRuns({ store, runs }: Records, drafts: Draft[]): Draft[] {
  const ours = runs.saved;
  const known = ours.map(exportedName);
  const theirs = drafts
    .filter(({ name }) => !known.includes(name))
    .map((draft) => asStored<StoredSave>(draft, store.prefix));
  const worthy = runs.worthKeeping([...ours, ...theirs]);
  const staying = worthy.filter((saved) => ours.includes(saved));
  const coming = worthy.filter((saved) => theirs.includes(saved));
  const overflow = overflowOf([...staying, ...coming], ALL_RUNS_CAP);
  return coming.filter((saved) => !overflow.includes(saved)).map((saved) => ({ ...saved, kind: SAVED_RUN }));
}

/** Stores all that is new, within the limits of play. Where there is no room for that, it stores nothing and throws. */
export function storeExport(target: Records, { history, drafts }: Incoming): void {
  const { store, runs, replays } = target;
  const changes = drafts
    .filter(({ kind }) => kind !== SAVED_RUN)
    .map((draft) => ({ ...draft, record: store.merged(draft.kind, draft.name, draft.record) }))
    .filter(({ kind, name, record }) => !sameJson(record, store.read(kind, name)));
  const saves = newRuns(
    target,
    drafts.filter(({ kind }) => kind === SAVED_RUN),
  );
  const needed = [...newHistory(target, history), ...saves, ...changes.filter(({ kind }) => kind !== FINISHED_RUN)];
  if (!replaceRecords(store, [], needed)) refuse(DATA_FIELD, 'could not be stored, because storage is full', NO_ROOM);
  if (saves.length) runs.prune();

  const theirs = changes
    .filter(({ kind }) => kind === FINISHED_RUN)
    .map((draft) => asStored<FinishedSave>(draft, store.prefix));
  const ours = replays.all.filter(({ name }) => !theirs.some((other) => other.name === name));
  // A replay is the first thing to go for room, so one that does not fit is no fault.
  for (const kept of replaysWorthKeeping(target, [...ours, ...theirs])) {
    if (theirs.includes(kept)) replaceRecords(store, [], [{ ...kept, kind: FINISHED_RUN }]);
  }
  pruneReplays(target);
}
