// Which column of a sheet of matches holds what.
import { wordsOf } from '../spreadsheet/headers.js';
import type { Row } from '../spreadsheet/table.js';

/** Each field, with its headers, written without spaces. `*` is a side's word. */
const HEADERS = {
  side: '* *team *teamname *club *side *name team*',
  goals:
    'ft*g *g *goals *score *teamscore *teamgoals goals* score* ft* *ft fulltime*goals fulltime*teamgoals *fulltime *result',
  penalties: '*pens *penalties *shootout *teamscorepenalties pens* penalties*',
  fairPlay: '*fairplay fairplay* *fairplaypoints',
};
const SIDE_WORDS = {
  home: 'home h 1 host hosts heim local domicile',
  away: 'away a 2 visitor visitors visiting guest gast visitante exterieur',
};
const SHARED_HEADERS = {
  score:
    'score ft fulltime finalscore ftscore fulltimescore scoreline result results res goals ergebnis resultado resultat',
  shootOut: 'shootout pens penalties',
  round: 'round roundnumber roundno matchday md week wk matchweek gameweek gw spieltag jornada journee',
  group: 'group groupname grp pool',
  match: 'match fixture game teams',
};

type Paired = `${keyof typeof SIDE_WORDS} ${keyof typeof HEADERS}`;
export type Field = Paired | keyof typeof SHARED_HEADERS;
export type Columns = Partial<Record<Field, number>>;

const LONGEST_HEADER = 40;

function listMeanings(): Map<string, Field> {
  const paired = Object.entries(HEADERS).flatMap(([field, patterns]) =>
    Object.entries(SIDE_WORDS).flatMap(([id, words]) =>
      words
        .split(' ')
        .flatMap((word) => patterns.split(' ').map((pattern) => [pattern.replace('*', word), `${id} ${field}`])),
    ),
  );
  const shared = Object.entries(SHARED_HEADERS).flatMap(([field, headers]) =>
    headers.split(' ').map((header) => [header, field]),
  );
  const lettered = [
    ['teama', 'home side'],
    ['teamb', 'away side'],
    ['scorea', 'home goals'],
    ['scoreb', 'away goals'],
  ];
  // Alone, these head a column of betting odds or of row numbers.
  const meanings = [...paired, ...shared, ...lettered].filter(([header]) => header.length > 1);
  return new Map(meanings as [string, Field][]);
}

const MEANINGS = /* @__PURE__ */ listMeanings();

function fieldOf(header: string): Field | undefined {
  if (!header || header.length > LONGEST_HEADER) return undefined;
  const words = wordsOf(header.normalize('NFD').replace(/\p{M}/gu, '')).join('');
  return MEANINGS.get(words + header.replace(/\D/g, '')) ?? MEANINGS.get(words);
}

/** How many of a row's cells are headers, if they say who plays. */
export function knownIn(cells: string[]): number {
  const fields = new Set(cells.flatMap((cell) => fieldOf(cell) ?? []));
  const namesSides = fields.has('home side') && fields.has('away side');
  return namesSides || (fields.has('match') && fields.size > 1) ? fields.size : 0;
}

/** Such as `2-1`, `2 – 1`, `2:1` or `1-1 (4-3 pens)`. */
export const SCORE = /^(\d{1,2}) ?[-‐‑‒–—−:x] ?(\d{1,2})(?![\d/.:-])/i;

/** Of two columns with a score's header, such as `Result` with H, D or A and `Score`, it is the one that holds scores. */
export function columnsOf(header: Row, rows: Row[]): Columns {
  const fields = header.cells.map(fieldOf);
  const columns: Columns = {};
  fields.forEach((field, index) => field && (columns[field] ??= index));
  const scores = fields.flatMap((field, index) => (field === 'score' ? index : []));
  // A time of day looks like a score, so a column without a header counts only if it has dashes.
  const holdsScores = (index: number) =>
    rows.some(({ cells }) => SCORE.test(cells[index] ?? '') && (header.cells[index] || !cells[index].includes(':')));
  const unnamed = header.cells.flatMap((cell, index) => (cell ? [] : index));
  columns.score = [...scores, ...unnamed].find(holdsScores) ?? scores[0];
  if (columns['home goals'] !== undefined) return columns;
  // `Home, Goals, Goals, Away` has one header twice, and a merged `Score` has a blank beside it.
  const second = scores[1] ?? (unnamed.includes(scores[0] + 1) ? scores[0] + 1 : undefined);
  if (second === undefined || holdsScores(columns.score)) return columns;
  return { ...columns, score: undefined, 'home goals': scores[0], 'away goals': second };
}
