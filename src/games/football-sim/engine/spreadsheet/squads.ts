// Squads as a spreadsheet saves or pastes them.
import { InputError, refuse, show } from '../../../../core/InputError.js';
import type { Fields } from '../../../../core/json.js';
import type { Parser } from '../../../../core/options.js';
import { TEAM_IDS } from '../readings.js';
import { plain } from '../teams/fields.js';
import { BENCH_WORD } from '../teams/positions.js';
import { MAX_PLAYERS, PLAYER, TACTICS, TEAM } from '../teams/read.js';
import type { Both, TeamInput } from '../types.js';
import { cellName, filledIn, isBenchTitle, readBlocks, type Block } from './blocks.js';
import type { Field } from './headers.js';
import { FIELD, letterOf, type Row } from './table.js';

/** A row's cells that are filled in, under the fields that they give. */
interface Line {
  cells: Partial<Record<Field, string>>;
  /** Names a cell for a message. */
  where(field: Field): string;
}

export interface Squad {
  team: Fields & { name?: string; players: Fields[] };
  /** The cell at which it begins, for a message. */
  where: string;
}

const TEXT_FIELDS: Field[] = ['team', 'name', 'position', 'formation', 'colors'];

/** A row of totals or averages under the players. */
const isSummary = ([label, ...others]: string[]): boolean =>
  /^(?:totals?|sum|average|mean):?$/i.test(label) && others.every((cell) => /^[\d.,]+$/.test(cell));

/** A row such as `(%)` under the headers. */
const isUnits = (cells: string[]): boolean => cells.every((cell) => /^[([][^()[\]]*[)\]]$/.test(cell));

function lineOf({ header, columns }: Block, row: Row): Line {
  const cells: Line['cells'] = {};
  for (const [field, index] of columns) {
    const value = row.cells[index];
    if (!value) continue;
    cells[field] = value;
    if (/[\r\n]/.test(value)) {
      refuse(FIELD, `${cellName(header, row, index)}: runs over several lines; is a closing quotation mark missing?`);
    }
  }
  const indexOf = (field: Field) => columns.get(field) ?? columns.get('name') ?? columns.get('lastName') ?? 0;
  return { cells, where: (field) => cellName(header, row, indexOf(field)) };
}

/** "#9" is a shirt number, in many countries "72,5" is a rating, and a narrow column shows 71 as "7.1E+01". */
function plainNumber(cell: string): string {
  const number = cell.replace(/^#/, '').replace(/^(\d+),(\d{1,2}|\d+e[+-]?\d+)$/i, '$1.$2');
  return /^\d+(\.\d+)?e[+-]?\d+$/i.test(number) ? String(Number(number)) : number;
}

/** Checks the cells that a table of parsers has a field for. Numbers become numbers, and the rest stays text. */
function readCells({ cells, where }: Line, parsers: Partial<Record<Field, Parser<unknown>>>): Fields {
  const fields: Fields = {};
  for (const [field, parse] of Object.entries(parsers) as [Field, Parser<unknown>][]) {
    const cell = cells[field];
    if (cell === undefined) continue;
    try {
      const value = parse(TEXT_FIELDS.includes(field) ? cell : plainNumber(cell), where(field));
      fields[field] = typeof value === 'number' ? value : cell;
    } catch (error) {
      throw error instanceof InputError ? new InputError(FIELD, error.message) : error;
    }
  }
  return fields;
}

/** Beside a surname, `Name` may be the first name or the whole, and beside a first name it may be the surname. */
function fullName({ name = '', firstName = '', lastName = '' }: Line['cells']): string | undefined {
  if (firstName && lastName) return name || `${firstName} ${lastName}`;
  const parts = [firstName, name, lastName].filter(Boolean);
  const isWhole = ` ${name} `.toLowerCase().includes(` ${firstName || lastName} `.toLowerCase());
  return (isWhole ? name : parts.join(' ')) || undefined;
}

function addLine({ team }: Squad, line: Line, onBench: boolean): void {
  const { cells, where } = line;
  const { formation, colors } = TEAM;
  const player = readCells({ where, cells: { ...cells, name: fullName(cells) } }, PLAYER);
  const tactics = readCells(line, TACTICS);
  Object.assign(team, readCells(line, { formation, colors }));
  if (Object.keys(tactics).length) team.tactics = { ...(team.tactics as Fields), ...tactics };
  if (!Object.keys(player).length) return;
  if (onBench && !BENCH_WORD.test(plain(player.position))) player.position = `${cells.position ?? ''} sub`.trim();
  if (team.players.push(player) > MAX_PLAYERS) {
    refuse(FIELD, `${where('name')}: a team has at most ${MAX_PLAYERS} players`);
  }
}

/** Reads any number of squads, in the order that they come. Throws naming the row and column of a fault. */
export function readSquads(text: string): Squad[] {
  const blocks = readBlocks(text);
  const firsts = blocks.filter(({ title }) => !isBenchTitle(title));
  // One title alone is more likely the sheet's than a team's.
  const titlesAreNames = firsts.length > 1 && firsts.every(({ title }) => title);
  const squads = new Map<string | Block, Squad>();
  /** By a block's first column, the squad that was last added to there. */
  const latest = new Map<number, Squad>();

  function squadFor(block: Block, line: Line, name?: string): Squad {
    const key = name ? plain(name).replaceAll('.', '') : block;
    const named = readCells({ ...line, cells: { team: name } }, { team: TEAM.name }).team as string | undefined;
    const squad = squads.get(key) ?? { team: { ...(named && { name }), players: [] }, where: line.where('team') };
    squads.set(key, squad);
    return squad;
  }

  for (const block of blocks) {
    let onBench = isBenchTitle(block.title);
    let squad = onBench ? latest.get(block.span[0]) : undefined;
    for (const row of block.rows) {
      const filled = filledIn(row, block.span);
      if (filled.length === 1 && isBenchTitle(filled[0])) {
        onBench = true;
        continue;
      }
      const line = lineOf(block, row);
      if (!Object.keys(line.cells).length || isSummary(filled) || isUnits(filled)) continue;
      // An empty cell means the team above, as under a merged one.
      const above = squad;
      if (line.cells.team) squad = squadFor(block, line, line.cells.team);
      squad ??= squadFor(block, line, titlesAreNames ? block.title : undefined);
      if (above && squad !== above && !squad.team.players.length) onBench = false;
      latest.set(block.span[0], squad);
      addLine(squad, line, onBench);
    }
  }
  return squads.size ? [...squads.values()] : refuse(FIELD, 'has headers but no players');
}

/**
 * Reads one or two squads from comma-, semicolon- or tab-separated text, and returns what `teams` takes. The first team
 * named is at home, unless they are called Home and Away. Throws naming the row and column of a fault.
 */
export function parseTeams(text: string): Partial<Both<TeamInput>> {
  const squads = readSquads(text);
  const third = squads[TEAM_IDS.length];
  if (third) refuse(FIELD, `${third.where}: ${third.team.name ? show(third.team.name) : 'this'} is a third team`);
  const keys = squads.map(({ team }) => plain(team.name));
  const sides = keys[0] === 'away' || keys[1] === 'home' ? [...TEAM_IDS].reverse() : TEAM_IDS;
  const entries = squads.map(({ team }, i) => {
    const { name, ...unnamed } = team;
    return [sides[i], keys[i] === sides[i] ? unnamed : team];
  });
  return Object.fromEntries(entries) as Partial<Both<TeamInput>>;
}

/** A column of a sheet, and the field that `parseTeams` takes from it, or `null` if it is ignored. */
export interface SquadColumn {
  column: string;
  header: string;
  field: Field | null;
}

/** What `parseTeams` makes of each column that has a header or a value. Headers that repeat are listed once. */
export function squadColumns(text: string): SquadColumn[] {
  const columns = readBlocks(text).flatMap(({ header, span, columns, rows }) =>
    span
      .filter((index) => header.cells[index] || rows.some(({ cells }) => cells[index]))
      .map((index) => ({
        column: letterOf(index),
        header: header.cells[index],
        field: [...columns].find(([, taken]) => taken === index)?.[0] ?? null,
      })),
  );
  return [...new Map(columns.map((column) => [JSON.stringify(column), column])).values()];
}
