// What the shared suites need to know of any game. A new game inherits them through the manifest.

/** Attributes with which a person plays, for a game that is otherwise only watched. */
const PLAYED = { 'football-sim': 'control="home"' };

export const markupOf = (tag, attributes = 'storage="off"') =>
  `<${tag} seed="1" ${PLAYED[tag] ?? ''} ${attributes}></${tag}>`;

/** The manifest's games, without their companions. */
export const gamesOf = (manifest) =>
  manifest.modules.filter(({ path }) => path.startsWith('dist/games/')).map(({ declarations }) => declarations[0]);

export const tagsIn = (manifest) => gamesOf(manifest).map(({ tagName }) => tagName);

/** At least one of these is a move from wherever a game starts. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** A daily that is soon over. */
export const QUICK_DAILY = {
  'vim-sudoku': 'seed="daily"',
  'lane-frogger': 'seed="daily" lives="1"',
  'football-sim': 'seed="daily" control="home" minutes="1"',
  'night-ninja': `seed="daily" mode="endless" nights="1" levels='[{"name":"Gate","map":["...","SE.","..."],"guards":[]}]'`,
};

/** Starts such a daily and plays it to its end. It uses nothing from outside itself, so a page can be given it. */
export async function finishRun(game) {
  await game.start();
  if (game.localName === 'night-ninja') game.act({ kind: 'move', direction: 'right' });
  const { puzzle = '', solution } = game.definition;
  for (let cell = 0; cell < puzzle.length; cell++) {
    if (puzzle[cell] === '.')
      game.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: +solution[cell] });
  }
  game.act({ kind: 'advance', ms: 3_600_000 });
}
