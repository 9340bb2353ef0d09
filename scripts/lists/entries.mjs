// The package's entries, the React wrappers, and the lists of rules, event types and the server's games.
import { classOf, descriptionOf, folderOf, GAMES, TAGS } from '../games.mjs';

const lines = (tags, lineOf) => tags.map(lineOf).join('\n');
const nameOf = (tag) => descriptionOf(tag).name;

const index = () => `
  ${lines(GAMES, (tag) => `export * from './games/${tag}/index.js';`)}
  export type { CompanionProps, CompanionTag, GameProps, GameTag } from './props.js';`;

const react = () => `
  'use client';

  // package.json marks these modules as free of side effects, so a bundler drops each one whose component is not used.
  ${lines(TAGS, (tag) => `export { ${classOf(tag)} } from './react/${tag}.js';`)}
  export type * from './react/types.js';`;

function wrapper(tag) {
  const kind = GAMES.includes(tag) ? 'Game' : 'Companion';
  const name = classOf(tag);
  return `
    'use client';

    import { ${name} as Element } from '../${folderOf(tag)}/index.js';
    import { wrap${kind}, type ${kind}Component } from './wrap.js';

    export type * from './types.js';

    export const ${name}: ${kind}Component<'${tag}'> = wrap${kind}('${tag}', Element, '${name}');`;
}

const allRules = () => `
  import type { GameTypes, Rules } from '../core/types.js';
  ${lines(GAMES, (tag) => `import { ${nameOf(tag)}Rules } from './${tag}/engine/rules.js';`)}

  export const ALL_RULES: Rules<GameTypes>[] = [${GAMES.map((tag) => `${nameOf(tag)}Rules`)}];`;

const eventsByGame = () => `
  ${lines(GAMES, (tag) => `import type * as ${nameOf(tag)} from '../games/${tag}/events.js';`)}

  export interface GameDetails {
    ${lines(GAMES, (tag) => `'${tag}': ${nameOf(tag)}.Details;`)}
  }

  export interface TypesByTag {
    ${lines(GAMES, (tag) => `'${tag}': ${nameOf(tag)}.Types;`)}
  }

  /** In these games a whole run counts as one level. */
  export const WITHOUT_LEVELS = ${JSON.stringify(GAMES.filter((tag) => !descriptionOf(tag).levels))};`;

const rankedGames = () => `
  import type { RankedGame } from './RankedGame.js';
  ${lines(GAMES, (tag) => `import { ranked as ${nameOf(tag)} } from './${tag}.js';`)}

  export const GAMES: Record<string, RankedGame> = {
    ${lines(GAMES, (tag) => `'${tag}': ${nameOf(tag)},`)}
  };`;

/** Each file's code, by its path. */
export const entries = () => ({
  'src/index.ts': index(),
  'src/react.ts': react(),
  ...Object.fromEntries(TAGS.map((tag) => [`src/react/${tag}.ts`, wrapper(tag)])),
  'src/games/allRules.ts': allRules(),
  'src/events/byGame.ts': eventsByGame(),
  'server/src/games/index.ts': rankedGames(),
});
