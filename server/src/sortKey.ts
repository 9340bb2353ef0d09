const SIGN_BIT = 1n << 63n;
const ALL_BITS = (1n << 64n) - 1n;
const HEX_DIGITS = 16;
/** Without these last digits a figure keeps its sign, its exponent and four bits, and so is right to about 5%. */
const DIGITS_WITHIN_BAND = 12;

/** A number's bits, turned so that the greater number has the smaller text. */
function descending(figure: number): string {
  const view = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  // Adding zero turns -0 into 0, which it must tie with.
  view.setFloat64(0, figure + 0);
  const bits = view.getBigUint64(0);
  const turned = figure < 0 ? bits : bits ^ ALL_BITS ^ SIGN_BIT;
  return turned.toString(16).padStart(HEX_DIGITS, '0');
}

/** Text that sorts as `compareMerit` does, so that one index ranks any game, however many figures it ranks by. */
export const sortKeyOf = (merit: number[]): string => merit.map(descending).join('');

/** What a key shares with those that differ only a little in their last figure. Bands sort as their keys do. */
export const bandOf = (sortKey: string): string => sortKey.slice(0, -DIGITS_WITHIN_BAND);

/** A band has this many digits of its last figure. */
export const BAND_DIGITS = HEX_DIGITS - DIGITS_WITHIN_BAND;

/** Where a figure's digits start in a key, counted from 0. */
export const startOfFigure = (index: number): number => index * HEX_DIGITS;

/** The figure whose text starts with these digits, rounded towards zero. */
export function figureOf(digits: string): number {
  const isNegative = BigInt(`0x${digits.padEnd(HEX_DIGITS, '0')}`) >= SIGN_BIT;
  const turned = BigInt(`0x${digits.padEnd(HEX_DIGITS, isNegative ? '0' : 'f')}`);
  const view = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  view.setBigUint64(0, isNegative ? turned : turned ^ ALL_BITS ^ SIGN_BIT);
  return view.getFloat64(0);
}
