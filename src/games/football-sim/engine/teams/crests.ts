// prettier-ignore
export const CRESTS = [
  'anchor', 'bird', 'bolt', 'crown', 'fish', 'flame', 'hammer', 'lotus',
  'moon', 'mountain', 'star', 'sun', 'tower', 'tree', 'wave', 'wheel',
] as const;
