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
