export function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  return value > max ? max : value;
}

export const lerp = (from: number, to: number, part: number): number => from + (to - from) * part;

/** `[0, 1, …, count - 1]` */
export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
