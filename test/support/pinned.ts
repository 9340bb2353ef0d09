// Compares today's values with those that a release pinned. A later release may add fields, and nothing else.
// This file also runs in browsers.

/** `actual` without the fields that `pinned` does not have, at any depth, for a deep comparison with it. */
export function pinnedPart(actual, pinned) {
  if (Array.isArray(actual) && Array.isArray(pinned)) return actual.map((item, i) => pinnedPart(item, pinned[i]));
  if (!isRecord(actual) || !isRecord(pinned)) return actual;
  const names = Object.keys(pinned).filter((name) => name in actual);
  return Object.fromEntries(names.map((name) => [name, pinnedPart(actual[name], pinned[name])]));
}

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
