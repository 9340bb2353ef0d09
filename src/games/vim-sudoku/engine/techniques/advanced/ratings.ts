/** How hard each advanced pattern is on the Sukaku Explainer scale, in tenths. */
export const TENTHS = {
  jellyfish: 52,
  coloring: 54,
  wxyz_wing: 55,
  bug_1: 56,
  /** Type 4 too, and type 3 with a tenth more for each cell of its subset. */
  bug_2: 57,
  /** A set of four cells with a cell of two candidates, and one of five. */
  five_cell_wing: 63,
  six_cell_wing: 66,
  als_xz: 78,
  als_xy_wing: 82,
  // Length adds to each of these.
  one_digit_chain: 66,
  cell_loop: 65,
  mixed_chain: 70,
  grouped_chain: 78,
  digit_forcing_chain: 75,
  forcing_chain: 80,
  dynamic_forcing_chain: 85,
};

/** A pattern on one digit goes by how many units it needs the digit in: three or four. More make it a chain. */
export const ONE_DIGIT_TENTHS: Partial<Record<number, number>> = { 2: 43, 3: 55, 4: 59 };

/** A chain gains a tenth for each of these numbers of candidates that it exceeds. */
const LENGTHS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

export const lengthTenths = (candidates: number): number => LENGTHS.filter((length) => candidates > length).length;
