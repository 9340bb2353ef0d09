/** `value` if it is a finite number, and otherwise `fallback`. */
export const num = (value: unknown, fallback: number): number =>
  Number.isFinite(value) ? (value as number) : fallback;
