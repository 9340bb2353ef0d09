/** Input that is refused. The message starts with the input's name and says what is allowed. */
export class InputError extends Error {
  constructor(
    /** The attribute's name, or `save`, `replay` or `storage`. */
    readonly field: string,
    problem: string,
    /** A stable code, for refusals that a program tells apart. */
    readonly code = 'malformed',
  ) {
    super(`${field}: ${problem}`);
  }
}

export function refuse(field: string, problem: string, code?: string): never {
  throw new InputError(field, problem, code);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const MAX_SHOWN_LENGTH = 40;

/** A value as it appears in a message: quoted if it is text, and never long. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}
