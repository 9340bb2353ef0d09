// Changes to a board's width and bays. Each edits the copy that it is given, and keeps whatever still fits.
import type { FroggerBoard, FroggerHomeRow } from 'arcade-elements/lane-frogger/engine';

export const WIDTHS = { min: 4, max: 64 };
/** From the centre of a bay or a frog to its side. */
const HALF_CELL = 0.5;

const homeOf = (board: FroggerBoard) => board.rows.at(-1) as FroggerHomeRow;
const toQuarter = (x: number) => Math.round(4 * x) / 4;

export function setWidth(board: FroggerBoard, width: number | undefined): void {
  const isNarrower = width !== undefined && !(width >= board.width);
  Object.assign(board, { width });
  // A width that is refused must not cost a bay.
  if (!isNarrower || width < WIDTHS.min) return;
  const fits = (x: number) => x + HALF_CELL <= width;
  const home = homeOf(board);
  home.bays = home.bays.some(fits) ? home.bays.filter(fits) : [width / 2];
  if (!fits(board.start ?? 0)) delete board.start;
}

/** Bays go from the end of the list, and a new one goes in the middle of the widest gap. */
export function setBayCount(board: FroggerBoard, count: number): void {
  const { bays } = homeOf(board);
  bays.splice(count);
  while (bays.length < count) {
    const posts = [-HALF_CELL, ...bays, board.width + HALF_CELL].sort((a, b) => a - b);
    const gaps = posts.slice(1).map((post, i) => post - posts[i]);
    const widest = Math.max(0, gaps.indexOf(Math.max(...gaps)));
    bays.splice(widest, 0, toQuarter(posts[widest] + gaps[widest] / 2));
  }
}

export function spreadBays(board: FroggerBoard): void {
  const home = homeOf(board);
  home.bays = home.bays.map((_, i, { length }) => toQuarter((board.width * (i + 0.5)) / length));
}
