import type { FroggerBoard, FroggerLane, FroggerLaneRow, FroggerRow } from 'arcade-elements/lane-frogger/engine';
import { laneId, newLane, PIECES, type RowKind } from './rows.js';

type LaneKind = FroggerLaneRow['kind'];

/** What a row had as a road or a river. */
interface Former {
  kind: LaneKind;
  lane: FroggerLane;
  lady?: FroggerBoard['lady'];
}

/** The same traffic as the other kind of row. Only what belongs to one kind differs, and `own` has that if it is known. */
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
    const { lane, ...row } = board.rows[index] as FroggerLaneRow;
    const formers = (this.#formers[index] ??= []);
    if (lane) {
      const hasLady = board.lady?.lane === laneId(board.rows[index], index);
      formers.push({ kind: row.kind, lane, lady: hasLady ? board.lady : undefined });
      if (hasLady) board.lady = undefined;
    }
    if (kind === 'safe') {
      board.rows[index] = { ...row, kind };
      return;
    }
    const latest = formers.at(-1);
    const own = formers.findLast((former) => former.kind === kind);
    const next = latest ? converted(latest.lane, kind, own?.lane) : newLane(kind, index);
    board.rows[index] = { ...row, kind, lane: next };
    if (own?.lady) board.lady ??= { ...own.lady, lane: laneId(board.rows[index], index) };
  }

  /** What was set aside moves with its row. */
  follow(before: FroggerRow[], after: FroggerRow[]): void {
    this.#formers = after.map((row) => this.#formers[before.indexOf(row)] ?? []);
  }
}
