// One module for each language, with the texts of every element.
import { descriptionOf, folderOf, GAMES, LANGUAGES, TAGS } from '../games.mjs';

/** The registry of languages and the texts that every game has, as seen from src/languages/. */
const SHELL_LOCALES = '../shell/kernel/texts';

const ELEMENTS = TAGS.map((tag) => ({ tag, folder: folderOf(tag), ...descriptionOf(tag) }));
const forEach = (lineOf) => ELEMENTS.map(lineOf).join('\n');

const translation = (code, imports) => `
  // The texts are model-translated.
  import { addLanguage, ALL_GAMES } from '${SHELL_LOCALES}/registry.js';
  ${imports.trim()}

  addLanguage('${code}', {
    [ALL_GAMES]: shared,
    ${forEach(({ tag, name }) => `'${tag}': ${name},`)}
  });`;

const fromFolder = (code) => `
  import { shared } from './${code}/shared.js';
  ${forEach(({ name }) => `import { ${name} } from './${code}/${name}.js';`)}`;

/** Vietnamese stands beside each element, whose own entry has it built in. */
const besideElements = () => `
  import { vi as shared } from '${SHELL_LOCALES}/vi.js';
  ${forEach(({ name, folder, vietnamese }) => `import { vi as ${name} } from '../${folder}/${vietnamese}';`)}`;

const english = () => `
  import { en as shared } from '${SHELL_LOCALES}/en.js';
  ${forEach(({ name, folder, english }) => `import { en as ${name} } from '../${folder}/${english}';`)}

  /** Each tag's English texts by key, which \`messages\` can replace. A game's include those that all games share. */
  export const texts = {
    ${forEach(({ tag, name }) => `'${tag}': ${GAMES.includes(tag) ? `{ ...shared, ...${name} }` : name},`)}
  };

  /** The keys of one tag's texts. Later releases may add keys. */
  export type TextKey<Tag extends keyof typeof texts> = keyof (typeof texts)[Tag];

  /** Texts for \`messages\`: any of a tag's keys, with or without the ending of a plural form. */
  export type TextsFor<Tag extends keyof typeof texts> = {
    [Key in \`\${TextKey<Tag> & string}\${'' | \`_\${Intl.LDMLPluralRule}\`}\`]?: string;
  };`;

/** Each file's code, by its path. */
export function texts() {
  const importsOf = (code) => (code === 'vi' ? besideElements() : fromFolder(code));
  const translations = LANGUAGES.map((code) => [`src/languages/${code}.ts`, translation(code, importsOf(code))]);
  return { 'src/languages/en.ts': english(), ...Object.fromEntries(translations) };
}
