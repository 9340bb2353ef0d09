// Matches and squads as a spreadsheet or a results file has them.
import { InputError, messageOf, refuse, show } from '../../../../core/InputError.js';
import { sameJson } from '../../../../core/json.js';
import { cellName } from '../spreadsheet/blocks.js';
import { readSquads } from '../spreadsheet/squads.js';
import { readRows, type Row } from '../spreadsheet/table.js';
import type { Both, TeamInput } from '../types.js';
import { columnsOf, knownIn, SCORE, type Columns, type Field } from './fixtureColumns.js';
import { checkSides, fairPlayPoints, goals, readFixtures, roundIn } from './fixtures.js';
import type { Fixture } from './types.js';

const FIELD = 'fixtures';

/** What stands in the place of a score that is to come. */
const BLANK = /^(?:[-‐‑‒–—−:?_. ]*|vs?\.?|tb[acd]|#?n\/?a|nan|null|none|p ?[-–] ?p|pp|ppd|postponed)$/i;
/** A time of kick-off, unlike `02:01`, which is what a spreadsheet makes of the score 2:1. */
const TIME = /^(?:[12]\d:[0-5]\d|0?\d:(?:15|[2-5]\d))(?::00)?$/;
const SHOOT_OUT = /(\d{1,2}) ?[-–:] ?(\d{1,2})/;
const SAYS_PENALTIES = /pen|pso|i\. ?e\.|t\.?a\.?b|\dp\b|\bp\b/i;
const VERSUS = / (?:vs?\.?|[-–—]) /i;

/** Reads one row of a sheet. */
class Line {
  constructor(
    private readonly header: Row,
    private readonly columns: Columns,
    private readonly row: Row,
  ) {}

  cell(field: Field): string {
    const text = this.row.cells[this.columns[field] ?? -1] ?? '';
    if (/[\r\n]/.test(text)) refuse(this.where(field), 'runs over several lines; is a closing quotation mark missing?');
    return text.replace(/\s+/g, ' ');
  }

  where(field: Field): string {
    return cellName(this.header, this.row, this.columns[field] ?? 0);
  }

  /** A spreadsheet may show 2 as `2,00` or `2.0E+00`. What is no number stays as it is. */
  number(field: Field): string {
    const text = this.cell(field);
    return /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i.test(text) ? `${Number(text.replace(',', '.'))}` : text;
  }

  /** From a column for each side. */
  pair(kind: 'goals' | 'penalties' | 'fairPlay', parse = goals): Both<number> | undefined {
    const fields = [`home ${kind}`, `away ${kind}`] as const;
    if (fields.every((field) => BLANK.test(this.cell(field)))) return undefined;
    const [home, away] = fields.map((field) => {
      const text = this.number(field);
      if (!text) refuse(this.where(field), 'is empty, though the other side has a number');
      return parse(text, this.where(field));
    });
    return { home, away };
  }

  /** From one column. */
  score(field: 'score' | 'shootOut'): Both<number> | undefined {
    const text = this.cell(field);
    if (BLANK.test(text) || TIME.test(text)) return undefined;
    const remedy = 'use one such as 2-1, in a column of text so that it is not made into a date';
    const [, home, away] = SCORE.exec(text) ?? refuse(this.where(field), `${show(text)} is not a score; ${remedy}`);
    return { home: Number(home), away: Number(away) };
  }

  /** In brackets after the score, if the word for it is there: without that, it is the score at half-time. */
  shootOutAfterScore(): Both<number> | undefined {
    const rest = this.cell('score').replace(SCORE, '');
    const [, home, away] = (SAYS_PENALTIES.test(rest) && SHOOT_OUT.exec(rest)) || [];
    return home ? { home: Number(home), away: Number(away) } : undefined;
  }

  sides(): string[] {
    return this.columns['home side'] === undefined
      ? this.cell('match').split(VERSUS)
      : [this.cell('home side'), this.cell('away side')];
  }

  /** Nothing for a row that is no match: a heading, a note, a total or a bye. */
  fixture(): Fixture | undefined {
    const [home = '', away = '', third] = this.sides();
    if (third !== undefined)
      refuse(this.where('match'), `${show(this.cell('match'))} is not two sides; use one such as Rovers v United`);
    if ((!home && !away) || [home, away].some((side) => /^bye$/i.test(side))) return undefined;
    const isHeading = this.row.cells.filter(Boolean).length === 1 && this.row.cells.findIndex(Boolean) === 0;
    if (isHeading && !away) return undefined;
    if (!home || !away) refuse(this.where(home ? 'away side' : 'home side'), 'has no side');
    const inTwo = this.columns['home goals'] !== undefined;
    const score = (inTwo ? this.pair('goals') : this.score('score')) ?? null;
    const shootOut = score && (this.pair('penalties') ?? this.score('shootOut') ?? this.shootOutAfterScore());
    const fairPlay = score && this.pair('fairPlay', fairPlayPoints);
    const round = roundIn(this.number('round'));
    const group = this.cell('group').replace(/^group /i, '');
    return {
      home,
      away,
      score,
      ...(fairPlay && { fairPlay }),
      ...(shootOut && shootOut.home !== shootOut.away && { shootOut }),
      ...(round !== undefined && { round }),
      ...(group && { group }),
    };
  }
}

/** A row that has more cells than its headers has been cut in the wrong place, and would give the wrong score. */
function checkWidth(header: Row, row: Row): void {
  const stray = row.cells.findIndex((value, i) => value && i >= header.cells.length);
  const remedy = 'put a cell that holds the separator in quotation marks';
  if (stray >= 0) refuse(cellName(header, row, stray), `${show(row.cells[stray])} has no header; ${remedy}`);
}

/** Scores under a header that is not known must not pass for matches to come. */
function checkNoScores(header: Row, rows: Row[]): void {
  for (const row of rows) {
    const index = row.cells.findIndex((cell) => /^\d ?[-–:] ?\d$/.test(cell));
    if (index >= 0)
      refuse(
        cellName(header, row, index),
        `${show(row.cells[index])} looks like a score; if the column has those, call it Score`,
      );
  }
}

function readLines(rows: Row[]): { fixture: Fixture; row: Row }[] {
  const first = rows.find(({ known }) => known)!;
  // Under the first headers, `Team A` and `Team 1` are more likely sides.
  const isHeader = ({ known, cells }: Row) =>
    known && (sameJson(cells, first.cells) || !cells.some((cell) => /\d|^team ?[ab]$/i.test(cell)));
  const starts = rows.flatMap((row, i) => (isHeader(row) ? i : []));
  return starts.flatMap((start, i) => {
    const header = rows[start];
    const body = rows.slice(start + 1, starts[i + 1]);
    const columns = columnsOf(header, body);
    if ((columns['home goals'] === undefined) !== (columns['away goals'] === undefined)) {
      refuse(`row ${header.number}`, 'has a column for one side’s goals and none for the other’s');
    }
    const lines = body.flatMap((row) => {
      const fixture = new Line(header, columns, row).fixture();
      if (fixture) checkWidth(header, row);
      return fixture ? { fixture, row } : [];
    });
    if ((columns.score ?? columns['home goals']) === undefined) checkNoScores(header, body);
    return lines;
  });
}

/**
 * Reads matches from comma-, semicolon- or tab-separated text, in the order of its rows. With `teams`, no other side is
 * allowed. Throws naming the row of a fault, and for a misspelt club the one that was likely meant.
 */
export function parseFixtures(text: string, teams?: readonly (TeamInput | string)[]): Fixture[] {
  const [rows] = readRows(text, { field: FIELD, knownIn });
  if (!rows.some(({ known }) => known))
    refuse(FIELD, 'has no row of headers; name the columns, such as Home, Away, Score');
  let lines;
  try {
    lines = readLines(rows);
  } catch (error) {
    throw new InputError(FIELD, messageOf(error));
  }
  if (!lines.length) refuse(FIELD, 'has headers but no matches');
  if (teams !== undefined && !Array.isArray(teams)) refuse('teams', `${show(teams)} is not a list of sides`);
  const known = teams?.map((team) => `${typeof team === 'string' ? team : team?.name}`);
  const where = (index: number) => `row ${lines[index].row.number}`;
  const fixtures = readFixtures(
    lines.map(({ fixture }) => fixture),
    FIELD,
    known,
    where,
  );
  checkSides(fixtures, FIELD, known?.length ? known : undefined, where);
  return fixtures;
}

/** Reads any number of squads, as `parseTeams` reads two, and returns what a competition's `teams` takes. */
export const parseClubs = (text: string): TeamInput[] => readSquads(text).map(({ team }) => team as TeamInput);
