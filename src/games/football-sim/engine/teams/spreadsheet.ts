// Squads as a spreadsheet saves or pastes them.
import { dsvFormat } from 'd3-dsv';
import { InputError, refuse, show } from '../../../../core/InputError.js';
import type { Fields } from '../../../../core/json.js';
import { MAX_INPUT_MB, MEGABYTE } from '../../../../core/limits.js';
import type { Parser } from '../../../../core/options.js';
import type { Both, TeamId, TeamInput } from '../types.js';
import { plain } from './fields.js';
import { MAX_PLAYERS, PLAYER, TACTICS, TEAM } from './read.js';

const FIELD = 'teams';
const SEPARATORS = ['\t', ';', ','];
const SIDES: TeamId[] = ['home', 'away'];

/** Each column, with the other headers that it goes by. */
const HEADERS = {
  team: 'club side squad teamname',
  name: 'player playername fullname players',
  firstName: 'forename givenname',
  lastName: 'surname familyname',
  number: 'no nr num # shirt shirtnumber shirtno squadnumber squadno jersey jerseynumber',
  position: 'pos role',
  rating: 'overall ovr',
  pace: 'speed pac',
  passing: 'pas',
  shooting: 'sho finishing',
  tackling: 'defending def',
  keeping: 'goalkeeping',
  formation: '',
  colors: 'colours color colour kit',
  pressing: '',
  lineHeight: '',
  directness: '',
};
type Column = keyof typeof HEADERS;

/** A row's cells that are filled in, under the columns that they are in. */
interface Row {
  cells: Partial<Record<Column, string>>;
  /** Names a cell for a message, as its spreadsheet would. */
  where(column: Column): string;
}

type Team = Fields & { players: Fields[] };

function columnOf(header: string): Column | undefined {
  const word = plain(header).replace(/[.:]/g, '');
  const columns = Object.keys(HEADERS) as Column[];
  return word
    ? columns.find((column) => plain(column) === word || HEADERS[column].split(' ').includes(word))
    : undefined;
}

/** A, B, … Z, AA, AB, … */
function letterOf(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : letterOf(Math.floor(index / 26) - 1) + letter;
}

const namesPlayers = (row: string[]) => row.map(columnOf).some((column) => column === 'name' || column === 'lastName');

/** The table under the separator that makes the most of its headers known, and where in it they are. */
function readTable(text: string): { table: string[][]; headerAt: number } {
  const known = (row: string[]) => (namesPlayers(row) ? row.filter(columnOf).length : 0);
  let best = { table: [] as string[][], headerAt: -1, known: 0 };
  for (const separator of SEPARATORS) {
    const table = dsvFormat(separator).parseRows(text);
    table.forEach((row, headerAt) => {
      if (known(row) > best.known) best = { table, headerAt, known: known(row) };
    });
  }
  return best.known
    ? best
    : refuse(FIELD, 'has no row of headers; name the columns, such as Team, Number, Name, Position');
}

function readRows(text: string): Row[] {
  const { table, headerAt } = readTable(text);
  const headers = table[headerAt].map((header) => header.trim());
  const columns = headers.map(columnOf);
  const cellAt = (row: number, index: number) =>
    `row ${row + 1}, column ${letterOf(index)}${headers[index] ? ` (${headers[index]})` : ''}`;
  const twice = columns.findIndex((column, i) => column && columns.indexOf(column) < i);
  if (twice >= 0) refuse(FIELD, `${cellAt(headerAt, twice)}: repeats an earlier column`);

  return table.flatMap((values, row): Row[] => {
    // Two sheets pasted one under the other repeat their headers.
    if (row <= headerAt || values.every((value, i) => value.trim() === headers[i])) return [];
    const cells: Row['cells'] = {};
    values.forEach((value, i) => {
      const column = columns[i];
      if (column && /[\r\n]/.test(value.trim())) {
        refuse(FIELD, `${cellAt(row, i)}: runs over several lines; is a closing quotation mark missing?`);
      }
      if (i >= headers.length && value.trim()) {
        refuse(
          FIELD,
          `${cellAt(row, i)}: ${show(value.trim())} has no header; put a cell that holds the separator in quotation marks`,
        );
      }
      if (column && value.trim()) cells[column] = value.trim();
    });
    const where = (column: Column) => cellAt(row, columns.indexOf(column in cells ? column : nameColumn(columns)));
    return Object.keys(cells).length ? [{ cells, where }] : [];
  });
}

const nameColumn = (columns: (Column | undefined)[]): Column => (columns.includes('name') ? 'name' : 'lastName');

/** "#9" is a shirt number, and in many countries "72,5" is a rating. */
const plainNumber = (column: Column, cell: string): string =>
  column === 'number' ? cell.replace(/^#/, '') : cell.replace(/^(\d+),(\d{1,2})$/, '$1.$2');

/** Checks the cells that a table of parsers has a column for. Numbers become numbers, and the rest stays text. */
function readCells({ cells, where }: Row, parsers: Partial<Record<Column, Parser<unknown>>>): Fields {
  const fields: Fields = {};
  for (const [column, parse] of Object.entries(parsers) as [Column, Parser<unknown>][]) {
    const cell = cells[column];
    if (cell === undefined) continue;
    try {
      const value = parse(plainNumber(column, cell), where(column));
      fields[column] = typeof value === 'number' ? value : cell;
    } catch (error) {
      throw error instanceof InputError ? new InputError(FIELD, error.message) : error;
    }
  }
  return fields;
}

function addRow(team: Team, row: Row): void {
  const { cells, where } = row;
  const { formation, colors } = TEAM;
  const name = cells.name ?? [cells.firstName, cells.lastName].filter(Boolean).join(' ');
  const player = readCells({ where, cells: { ...cells, name: name || undefined } }, PLAYER);
  const tactics = readCells(row, TACTICS);
  Object.assign(team, readCells(row, { formation, colors }));
  if (Object.keys(tactics).length) team.tactics = { ...(team.tactics as Fields), ...tactics };
  if (!Object.keys(player).length) return;
  if (team.players.push(player) > MAX_PLAYERS)
    refuse(FIELD, `${where('name')}: a team has at most ${MAX_PLAYERS} players`);
}

/**
 * Reads one or two squads from comma-, semicolon- or tab-separated text, and returns what `teams` takes. The first team
 * named is at home, unless they are called Home and Away. Throws naming the row and column of a fault.
 */
export function parseTeams(text: string): Partial<Both<TeamInput>> {
  if (typeof text !== 'string') refuse(FIELD, `${show(text)} is not text`);
  if (text.length > MAX_INPUT_MB * MEGABYTE)
    refuse(FIELD, `is larger than the limit of ${MAX_INPUT_MB} MB`, 'too-large');
  const teams = new Map<string, Team>();
  let key = '';
  for (const row of readRows(text.replace(/^\ufeff/, ''))) {
    const { team: name } = row.cells;
    // An empty cell means the team above, as under a merged one.
    if (name) key = plain(name);
    const team = teams.get(key) ?? {
      ...readCells({ ...row, cells: { team: name } }, { team: TEAM.name }),
      players: [],
    };
    if (teams.set(key, team).size > SIDES.length) refuse(FIELD, `${row.where('team')}: ${show(name)} is a third team`);
    addRow(team, row);
  }
  if (!teams.size) refuse(FIELD, 'has headers but no players');
  const [first, second] = teams.keys();
  const sides = first === 'away' || second === 'home' ? [...SIDES].reverse() : SIDES;
  const entries = [...teams].map(([key, { team: name, ...team }], i) => {
    const named = name !== undefined && key !== sides[i];
    return [sides[i], named ? { name, ...team } : team];
  });
  return Object.fromEntries(entries) as Partial<Both<TeamInput>>;
}
