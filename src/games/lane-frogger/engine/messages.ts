import type { ArcadeCause, FroggerCause } from './boardTypes.js';

/** The engine's own words for each death. An empty one is made from the kind that killed. */
export const DEATHS: Record<ArcadeCause, string> = {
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

/** A course holds no words for these, unless its board has some. */
export const MORE_DEATHS = { crack: 'The ice gave way', storm: 'The storm caught up' };

export const kindInWords = (kind: string): string => kind.replace(/[-_]/g, ' ');

function killedBy(cause: FroggerCause, name: string): string {
  if (cause === 'bite') return `${name} jaws`;
  const one = `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
  if (cause === 'vehicle') return `hit by ${one}`;
  return cause === 'threat' ? `${one} was in the bay` : `${one} caught you`;
}

export function deathBy(cause: FroggerCause, kind: string): string {
  const text = kind ? killedBy(cause, kindInWords(kind)) : { ...DEATHS, ...MORE_DEATHS }[cause];
  return text[0].toUpperCase() + text.slice(1);
}
