import type { FroggerMovingRow, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { html } from 'lit';
import { isRecord } from '../json.js';
import { checkField, iconButton, numberField, selectField, type NumberLimits } from '../widgets.js';
import { isWater, PIECES, type LaneKind } from './rows.js';

const ARROWS = { left: '←', right: '→' };
const OFFSET = { step: 0.5, placeholder: '0' };

/** The fields that only one kind of row has. Each placeholder is the engine's default. */
const TIMINGS: Partial<Record<LaneKind, [name: string, label: string, limits: NumberLimits][]>> = {
  rail: [
    ['every', 'Seconds between trains', { min: 2, max: 60, step: 0.5, placeholder: '6' }],
    ['warning', 'Seconds of signal', { min: 0.5, max: 10, step: 0.5, placeholder: '1.5' }],
    ['offset', 'First train after', { ...OFFSET, placeholder: 'by seed' }],
  ],
  street: [
    ['crossing', 'The crossing is at', { step: 0.5, placeholder: 'the middle' }],
    ['green', 'Seconds of green', { min: 2, max: 30, step: 0.5, placeholder: '5' }],
    ['red', 'Seconds of red', { min: 1, max: 30, step: 0.5, placeholder: '3' }],
    ['offset', 'First red after', OFFSET],
  ],
  ice: [['holds', 'Seconds that a floe holds', { min: 0.5, max: 10, step: 0.1, placeholder: '2' }]],
  tide: [
    ['turn', 'Seconds between turns', { min: 2, max: 60, step: 0.5, placeholder: '4' }],
    ['offset', 'Seconds since it turned', OFFSET],
  ],
};

/** A value that one field cannot hold, such as a count for each difficulty, shows as the field's placeholder. */
function described(value: unknown): string {
  if (isRecord(value)) return Object.values(value).map(described).join(' / ');
  return Array.isArray(value) ? value.join(' or ') : `${value ?? ''}`;
}

function amount(label: string, value: unknown, set: (value: number | undefined) => void, limits: NumberLimits) {
  const plain = typeof value === 'number' ? value : undefined;
  const placeholder = (plain === undefined && described(value)) || limits.placeholder;
  return numberField(label, plain, set, { ...limits, placeholder });
}

/** A row in a few words. */
export function rowSummary(row: FroggerRow): string {
  if (row.kind === 'home') return `${row.bays.length} ${row.bays.length === 1 ? 'bay' : 'bays'}`;
  if (row.kind === 'safe') return row.name ?? '';
  const { pieces, direction, speed, divers } = row.lane;
  const kinds = pieces.map(({ kind }) => described(kind)).join(', ');
  return `${row.kind === 'tide' ? '↔' : ARROWS[direction]} ${kinds}, speed ${speed ?? '?'}${divers ? ', dives' : ''}`;
}

export function laneFields(
  row: FroggerMovingRow,
  edit: (change: (row: FroggerMovingRow) => void) => void,
  removePiece: (index: number) => void,
) {
  const { lane } = row;
  const setter = (name: string) => (value: unknown) => edit((next) => Object.assign(next.lane, { [name]: value }));
  const pieces = lane.pieces.map(({ kind, length }, i) => {
    const set = (fields: object) => edit((next) => Object.assign(next.lane.pieces[i], fields));
    const name = described(kind);
    return html`<div class="piece-fields">
      ${selectField('Piece', [...new Set([...PIECES[row.kind], name])], name, (next) => set({ kind: next }))}
      ${amount('Length', length, (next) => set({ length: next }), { step: 0.25 })}
      ${iconButton('remove', 'Remove this piece', () => removePiece(i), lane.pieces.length < 2)}
    </div>`;
  });
  const timings = (TIMINGS[row.kind] ?? []).map(([name, label, limits]) =>
    amount(label, Reflect.get(row, name), (value) => edit((next) => Object.assign(next, { [name]: value })), limits),
  );
  // A street's light decides how many vehicles it has, and a railway's timetable how far apart they are.
  const count = amount('Count', lane.count, setter('count'), { placeholder: `${lane.pieces.length}` });
  const gap = amount('Least gap', lane.gap, setter('gap'), { step: 0.25, placeholder: '1' });
  const convoys = [
    amount('In a convoy', lane.group, setter('group'), { min: 1, placeholder: '1' }),
    amount('Convoy spacing', lane.spacing, setter('spacing'), { step: 0.25, placeholder: 'the gap' }),
  ];
  const spacing = { rail: [count], street: [gap] }[row.kind as string] ?? [count, gap, ...convoys];
  const addPiece = () => edit((next) => next.lane.pieces.push({ kind: PIECES[row.kind][1], length: 2 }));
  return html`<div class="fields">
      ${selectField('Direction', ['left', 'right'], lane.direction, setter('direction'))}
      ${amount('Cells a second', lane.speed, setter('speed'), { step: 0.1, max: 30 })} ${timings} ${spacing}
      ${isWater(row.kind) ? amount('Divers', lane.divers, setter('divers'), { placeholder: '0' }) : ''}
      ${checkField('Open edges', row.edges === 'open', (on) => edit((next) => (next.edges = on ? 'open' : undefined)))}
    </div>
    ${pieces}
    <button id="add-piece" @click=${addPiece}>Add a kind of piece</button>`;
}
