// All of a player's games on one site as one file, whichever game wrote it and whichever reads it.
import { refuse, show } from '../../../core/InputError.js';
import { isObject, isWhole, readJson, sameJson, type Fields } from '../../../core/json.js';
import type { Calendar } from '../../kernel/options/Calendar.js';
import { fingerprint } from '../../kernel/options/runInfo.js';
import { exportOf, mergedKinds, openRecords, PENDING, type Records } from '../../kernel/store/gameRecords.js';
import { KEY_PREFIX } from '../../kernel/store/Namespace.js';
import { parseRecord, upgrade } from '../../kernel/store/records.js';
import { replaceRecords, type Draft } from '../../kernel/store/replace.js';
import { Store } from '../../kernel/store/Store.js';
import { DATA_FIELD, MAX_EXPORT_MB, readExport, storeExport } from './importData.js';

const SITE_FORMAT = 1;
/** No page has more namespaces that hold anything. */
const MAX_GAMES = 200;

/** The tag and one of the shell's own names. A companion's tag starts with `game-`, and its tokens stay in the browser. */
const GAME_KEY =
  /^:(?!game-)([a-z][a-z\d]*-[a-z\d-]+):(?:settings$|(?:run|quit|replay|results?|attempts|progress|pending):)/;
const MAX_KEY_LENGTH = 400;
/** The records that `exportOf` gathers, or that never leave the browser. */
const SHELL_RECORD = /^(?:settings$|(?:run|quit|replay|results?|attempts|replaced|unreadable):)/;

interface Space {
  storage: string;
  game: string;
}

const prefixOf = ({ storage, game }: Space): string => `${KEY_PREFIX}${storage}:${game}:`;

/** A namespace may have colons in it, so each of them is tried as the one before the tag. */
function spaceOf(key: string): Space | undefined {
  if (!key.startsWith(KEY_PREFIX) || key.length > MAX_KEY_LENGTH) return undefined;
  for (let colon = key.indexOf(':', KEY_PREFIX.length); colon > 0; colon = key.indexOf(':', colon + 1)) {
    const game = GAME_KEY.exec(key.slice(colon))?.[1];
    if (game) return { storage: key.slice(KEY_PREFIX.length, colon), game };
  }
  return undefined;
}

/** The records of a game whose code is not at hand. */
const recordsOf = (space: Space, calendar: Calendar): Records =>
  openRecords({ rules: { game: space.game } }, new Store(() => prefixOf(space)), calendar);

function ownRecordsOf(space: Space): Fields {
  const prefix = prefixOf(space);
  const names = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const own = names.filter((name) => !SHELL_RECORD.test(name));
  return Object.fromEntries(own.map((name) => [name, parseRecord(localStorage.getItem(prefix + name)!)]));
}

function otherSpaces({ prefix }: Store): Space[] {
  try {
    const spaces = prefix === null ? [] : Object.keys(localStorage).flatMap((key) => spaceOf(key) ?? []);
    return [...new Map(spaces.map((space) => [prefixOf(space), space])).values()].filter(
      (space) => prefixOf(space) !== prefix,
    );
  } catch {
    // Storage is blocked, which has been reported.
    return [];
  }
}

export function exportSite(here: Records, calendar: Calendar): string {
  const others = otherSpaces(here.store).map((space) => {
    const data = exportOf(recordsOf(space, calendar));
    return { storage: space.storage, ...data, records: { ...data.records, ...ownRecordsOf(space) } };
  });
  const storage = here.store.prefix?.slice(KEY_PREFIX.length, -`:${here.game.rules.game}:`.length) ?? null;
  return JSON.stringify({ format: SITE_FORMAT, games: [{ storage, ...exportOf(here) }, ...others] });
}

/** Only its game can merge a record of its own, so one that differs from ours waits for it. */
function draftForAbsentGame({ store }: Records, name: string, record: Fields): Draft {
  const kind = { format: Number(record.format), isValid: () => true };
  if (!isWhole(kind.format, 1, Infinity) || SHELL_RECORD.test(name))
    refuse(DATA_FIELD, `the record ${show(name)} is not known`);
  const ours = localStorage.getItem(store.prefix + name);
  if (ours === null || sameJson(parseRecord(ours), record)) return { kind, name, record };
  return {
    kind: PENDING,
    name: `pending:${fingerprint([name, record])}`,
    record: { format: PENDING.format, name, record },
  };
}

/** Merges one game's export, or a whole site's. All of it is checked before any is stored. Returns the stores that it reached. */
export function importText(here: Records, calendar: Calendar, text: unknown): Store[] {
  const json = readJson(text, DATA_FIELD, MAX_EXPORT_MB);
  const isSite = isObject(json) && Array.isArray(json.games);
  if (isSite && json.format !== SITE_FORMAT) refuse(DATA_FIELD, 'is from a newer release', 'future-format');
  const games: unknown[] = isSite ? (json.games as unknown[]) : [json];
  if (games.length > MAX_GAMES) refuse(DATA_FIELD, `has more games than the limit of ${MAX_GAMES}`, 'too-large');
  const checked = games.flatMap((data) => {
    if (!isSite) return { target: here, incoming: readExport(here, data) };
    const { storage, game } = isObject(data) ? data : refuse(DATA_FIELD, 'is not an export of a site’s games');
    // A game that was exported with storage off belongs wherever that game is imported.
    const space = { storage: `${storage ?? game}`, game: `${game}` };
    const isOff = here.store.prefix === null;
    const isThis =
      game === here.game.rules.game && (isOff || storage === null || prefixOf(space) === here.store.prefix);
    if (isThis) return { target: here, incoming: readExport(here, data) };
    if (isOff) return [];
    if (!sameJson(spaceOf(`${prefixOf(space)}settings`), space)) refuse(DATA_FIELD, `${show(game)} is not a game`);
    const target = recordsOf(space, calendar);
    return { target, incoming: readExport(target, data, (name, record) => draftForAbsentGame(target, name, record)) };
  });
  for (const { target, incoming } of checked) storeExport(target, incoming);
  mergePending(here);
  return checked.map(({ target }) => target.store);
}

/** Merges the game's own records that were imported in its absence. */
export function mergePending(here: Records): void {
  const { store } = here;
  for (const { name, record: pending } of store.readAll(PENDING, 'pending:')) {
    const kind = Object.entries(mergedKinds(here)).find(([group]) => pending.name.startsWith(group))?.[1];
    const reading = kind && upgrade(kind, pending.record);
    if (!reading || !('record' in reading)) store.setAside(name);
    else
      replaceRecords(
        store,
        [name],
        [{ kind, name: pending.name, record: store.merged(kind, pending.name, reading.record) }],
      );
  }
}
