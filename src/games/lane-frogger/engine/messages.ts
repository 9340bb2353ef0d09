import type { FroggerCause } from './boardTypes.js';

/** The engine's own words for each death. An empty one is made from the kind that killed. */
export const DEATHS: Record<FroggerCause, string> = {
  vehicle: '',
  water: 'Fell in the water',
  dive: 'Your ride went under',
  drift: 'Swept off the edge',
  miss: 'Missed the bay',
  occupied: 'That bay is taken',
  threat: '',
  bite: '',
  hazard: '',
  timeout: 'Out of time',
};

export const spoken = (kind: string): string => kind.replace(/[-_]/g, ' ');

export function deathBy(cause: FroggerCause, kind: string): string {
  const name = spoken(kind);
  const one = `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
  const text = !name
    ? DEATHS[cause]
    : cause === 'bite'
      ? `${name} jaws`
      : cause === 'vehicle'
        ? `hit by ${one}`
        : `${one} ${cause === 'threat' ? 'was in the bay' : 'caught you'}`;
  return text[0].toUpperCase() + text.slice(1);
}
