// A step as the log holds it. With it there, loading and verifying never search, and later techniques change no run.
import { isWhole, type Json } from '../../../../core/json.js';
import { bitOf, UNIT_COUNT } from '../puzzle/grid.js';
import { BEYOND_RATING, TECHNIQUES } from './catalog.js';
import type { Candidate, Candidates, ChainNode, Link, Step } from './step.js';

const LAST_CELL = 80;
/** No step has a list longer than there are candidates. */
const MAX_ITEMS = 729;

const packCandidate = ({ cell, digit }: Candidate) => [digit, cell];
const packNode = ({ digit, cells }: ChainNode) => [digit, ...cells];
const packLink = ({ from, to, strong }: Link) => [packNode(from), packNode(to), Number(strong)];

/** An empty list stands for no step. */
export function packStep(step: Step | null): Json {
  if (!step) return [];
  const { technique, rating, digits, cells, units, place, remove, groups, chains } = step;
  const packed: Json[] = [technique, rating, digits, cells, units, place ? packCandidate(place) : 0];
  packed.push(remove.map(packCandidate));
  if (groups || chains) packed.push(groups ?? 0, chains?.map((links) => links.map(packLink)) ?? 0);
  return packed;
}

function malformed(): never {
  throw new Error('bad-step');
}

function listOf<Item>(raw: unknown, read: (item: unknown) => Item, least = 1): Item[] {
  return Array.isArray(raw) && isWhole(raw.length, least, MAX_ITEMS) ? raw.map((item) => read(item)) : malformed();
}

const fieldsOf = (raw: unknown) => listOf(raw, (field) => field, 0);
const whole = (min: number, max: number) => (raw: unknown) => (isWhole(raw, min, max) ? raw : malformed());
const readDigit = whole(1, 9);
const readCells = (raw: unknown) => listOf(raw, whole(0, LAST_CELL));

function readNode(raw: unknown): ChainNode {
  const [digit, ...cells] = fieldsOf(raw);
  return { digit: readDigit(digit), cells: readCells(cells) };
}

function readCandidate(raw: unknown): Candidate {
  const { digit, cells } = readNode(raw);
  return { cell: cells[0], digit };
}

function readLink(raw: unknown): Link {
  const [from, to, strong] = fieldsOf(raw);
  return { from: readNode(from), to: readNode(to), strong: strong === 1 };
}

/**
 * Reads a step from outside, and throws unless it is well formed and its conclusion is new and true. Its reasons are
 * not checked: whoever could forge them has the solution already.
 */
export function readStep(packed: unknown, candidates: Candidates, solution: string): Step | null {
  const fields = fieldsOf(packed);
  if (!fields.length) return null;
  const [technique, rating, digits, cells, units, place, remove, groups, chains] = fields;
  const step: Step = {
    technique: TECHNIQUES.find((name) => name === technique) ?? malformed(),
    rating: typeof rating === 'number' && rating > 0 && rating <= BEYOND_RATING ? rating : malformed(),
    digits: listOf(digits, readDigit),
    cells: readCells(cells),
    units: listOf(units, whole(0, UNIT_COUNT - 1), 0),
    remove: listOf(remove, readCandidate, place ? 0 : 1),
  };
  if (place) step.place = readCandidate(place);
  if (groups) step.groups = listOf(groups, readCells);
  if (chains) step.chains = listOf(chains, (links) => listOf(links, readLink));
  const isOpen = ({ cell, digit }: Candidate) => (candidates[cell] & bitOf(digit)) !== 0;
  const isTrue = ({ cell, digit }: Candidate) => Number(solution[cell]) === digit;
  const placesTruly = !step.place || (isOpen(step.place) && isTrue(step.place));
  return placesTruly && step.remove.every((gone) => isOpen(gone) && !isTrue(gone)) ? step : malformed();
}
