export const guideEn = {
  group_keymap: 'On this site',
  about_pencil: 'Digits go in as small notes',
  about_digit_first: 'Pick a digit, then tap each cell for it',
  base: 'Base',
  multiplier: 'Multiplier',
  cap: 'Capped at {score}',
  floor: 'Never below 0',
};
