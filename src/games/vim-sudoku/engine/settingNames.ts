/** What `:set` can switch, with each name's short form. Its description is `set_<name>` in the locales. */
export const SETTINGS = {
  relativenumber: 'rnu',
  cursorline: 'cul',
  cursorcolumn: 'cuc',
  cursorbox: 'cub',
  samedigit: 'sd',
  clashes: 'cl',
  hlsearch: 'hls',
} as const;

export type Setting = keyof typeof SETTINGS;
