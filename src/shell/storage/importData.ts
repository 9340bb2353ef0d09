// The merging of exported data into a store.
import { refuse, show } from '../../core/InputError.js';
import { isObject, readJson, sameJson, type Fields } from '../../core/json.js';
import { MAX_SAVE_MB, MEGABYTE } from '../../core/limits.js';
import { meritOf } from '../../core/merit.js';
import { freshId } from '../start/seeds.js';
import { EXPORT, mergedKinds, runsOf, type TransferContext } from './exportData.js';
import { BUNDLE, mergeHistories, toBundle, type PlayHistory } from './history.js';
import { upgrade, type RecordKind } from './records.js';
import { RESULT, type GameResult } from './results.js';
import { SAVED_RUN } from './savedRuns.js';

const FIELD = 'data';
/** Results are packed as they are stored. The other records are not, and must leave the page its own room. */
const MAX_RECORDS_MB = 2;

function read<Shape>(kind: RecordKind<Shape>, record: unknown, what: string, fault = 'cannot be read'): Shape {
  const reading = upgrade(kind, isObject(record) ? record : {});
  if ('record' in reading) return reading.record;
  return refuse(FIELD, `${what} ${reading.fault === 'newer' ? 'is from a newer release' : fault}`);
}

/** Checks all of the text before it stores any of it. Throws an `InputError`. */
export function importData(context: TransferContext, text: unknown): void {
  const { hooks, store } = context;
  const json = readJson(text, FIELD, MAX_SAVE_MB);
  const { game, records, ...history } = read(EXPORT, json, 'the text', 'is not an export of a game’s data');
  if (game !== hooks.rules.game) refuse(FIELD, `is for the game ${show(game)}, not "${hooks.rules.game}"`);
  if (JSON.stringify(records).length > MAX_RECORDS_MB * MEGABYTE) {
    refuse(FIELD, `has more saved games than the limit of ${MAX_RECORDS_MB} MB`);
  }
  const isRankable = (result: Fields) => meritOf(hooks.rules, result as unknown as GameResult).every(Number.isFinite);
  const resultKind = { ...RESULT, isValid: (result: Fields) => RESULT.isValid(result) && isRankable(result) };
  const results = history.results.map((result, i) => read<GameResult>(resultKind, result, `result ${i + 1}`));
  const kinds = Object.entries({ ...mergedKinds(context), 'run:': SAVED_RUN, 'quit:': SAVED_RUN });
  const incoming = Object.entries(records).map(([name, record]) => {
    const what = `the record ${show(name)}`;
    const [, kind] = kinds.find(([group]) => name.startsWith(group)) ?? refuse(FIELD, `${what} is not known`);
    return { name, kind: kind as RecordKind<object>, record: read<object>(kind, record, what) };
  });

  addHistory(context, { results, folded: history.folded, attempts: history.attempts });
  const knownRuns = runsOf(context).map(({ name }) => name);
  for (const { name, kind, record } of incoming) {
    const ours = store.read(kind, name);
    const merged = ours ? (kind.merge?.(ours, record) ?? ours) : record;
    if (!knownRuns.includes(name) && !sameJson(merged, ours)) store.write(kind, name, merged);
  }
}

function addHistory({ store, results }: TransferContext, theirs: PlayHistory): void {
  const ours = results.history;
  const merged = mergeHistories([ours, theirs]);
  const known = new Set<unknown>([...ours.results, ...ours.folded]);
  const news = {
    results: merged.results.filter((result) => !known.has(result)),
    folded: merged.folded.filter((mark) => !known.has(mark)),
    attempts: sameJson(merged.attempts, ours.attempts) ? {} : merged.attempts,
  };
  const isEmpty = !news.results.length && !news.folded.length && !Object.keys(news.attempts).length;
  if (!isEmpty) store.write(BUNDLE, `results:${freshId()}`, toBundle(news));
}
