import type { FroggerBoard, FroggerLane, FroggerMovingRow, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { laneId, newLane, PIECES, type LaneKind, type RowKind } from './rows.js';

/** What a row had as another kind. */
interface Former {
  kind: LaneKind;
  lane: FroggerLane;
  timing: object;
  lady?: FroggerBoard['lady'];
}

/** Trains and queues are like no other traffic, so they neither take another kind's lane nor lend theirs. */
const sharesTraffic = (kind: LaneKind) => kind !== 'rail' && kind !== 'street';

/** The same traffic as another kind of row. Only what belongs to one kind differs, and `own` has that if it is known. */
function converted(lane: FroggerLane, kind: LaneKind, own?: FroggerLane): FroggerLane {
  const pieces = own?.pieces ?? lane.pieces.map((piece) => ({ ...piece, kind: PIECES[kind][0] }));
  return { ...lane, pieces, divers: own?.divers, dive: own?.dive, swap: own?.swap };
}

/** Changes rows' kinds. What the new kind cannot hold is set aside, and comes back with the old kind. */
export class RowKinds {
  /** For each row by its number, the latest last. */
  #formers: Former[][] = [];

  /** Edits the board that it is given. The row's name, edges and overlays stay. */
  change(board: FroggerBoard, index: number, kind: RowKind): void {
    const { lane, kind: oldKind, name, edges, ...timing } = board.rows[index] as FroggerMovingRow;
    const row = { name, edges };
    const formers = (this.#formers[index] ??= []);
    if (lane) {
      const hasLady = board.lady?.lane === laneId(board.rows[index], index);
      formers.push({ kind: oldKind, lane, timing, lady: hasLady ? board.lady : undefined });
      if (hasLady) board.lady = undefined;
    }
    if (kind === 'safe') {
      board.rows[index] = { kind, ...row };
      return;
    }
    const latest = sharesTraffic(kind) && formers.findLast((former) => sharesTraffic(former.kind));
    const own = formers.findLast((former) => former.kind === kind);
    const next = latest ? converted(latest.lane, kind, own?.lane) : (own?.lane ?? newLane(kind, index));
    board.rows[index] = { kind, ...row, ...own?.timing, lane: next };
    if (own?.lady) board.lady ??= { ...own.lady, lane: laneId(board.rows[index], index) };
  }

  /** What was set aside moves with its row. */
  follow(before: FroggerRow[], after: FroggerRow[]): void {
    this.#formers = after.map((row) => this.#formers[before.indexOf(row)] ?? []);
  }
}
