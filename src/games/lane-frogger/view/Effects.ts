import type { Direction } from '../../../core/types.js';

export const POPUP_MS = 1100;
const MAX_POPUPS = 8;

interface Popup {
  x: number;
  row: number;
  text: string;
  big: boolean;
  born: number;
}

/** What is shown beside the state and is no part of it. Its times are real ones, from `performance.now()`. */
export class Effects {
  popups: Popup[] = [];
  /** When the frog last landed, appeared or fell. */
  movedAt = -Infinity;
  /** Where a hint points. */
  arrow?: Direction;
  /**
   * A line of text over the board, until the run's clock reaches `until`. A function, to follow the language.
   */
  notice?: { text: () => string; until: number; banner?: boolean };

  addPopup(x: number, row: number, text: string, big: boolean): void {
    this.popups = [...this.popups, { x, row, text, big, born: performance.now() }].slice(-MAX_POPUPS);
  }

  /** Drops what has faded, and returns whether anything is still moving. */
  prune(now: number): boolean {
    this.popups = this.popups.filter(({ born }) => now - born < POPUP_MS);
    return this.popups.length > 0 || now - this.movedAt < POPUP_MS;
  }
}
