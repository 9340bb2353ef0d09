// What custom-elements.json says of each game.
import manifest from 'arcade-elements/custom-elements.json' with { type: 'json' };
import type { GameTag } from './games.js';

interface Described {
  name: string;
  description: string;
}

interface Declaration {
  name: string;
  tagName: string;
  attributes: (Described & { fieldName?: string; type: { text: string }; default?: string })[];
  events: Described[];
  cssProperties: (Described & { default?: string })[];
}

export interface Input extends Described {
  kind: 'choice' | 'flag' | 'number' | 'text' | 'json';
  choices: string[];
  fieldName?: string;
  default?: string;
}

const KINDS: Record<string, Input['kind']> = {
  boolean: 'flag',
  number: 'number',
  string: 'text',
  'string | number': 'text',
};

const declarations = manifest.modules
  .filter(({ path }) => path.startsWith('dist/games/'))
  .map((module): Declaration => module.declarations[0]);

export const declarationOf = (tag: GameTag): Declaration => declarations.find(({ tagName }) => tagName === tag)!;

export const inputsOf = (tag: GameTag): Input[] =>
  declarationOf(tag).attributes.map(({ type, ...attribute }) => {
    // `lang` takes any language, but only these have texts without `messages`.
    const text = attribute.name === 'lang' ? "'en' | 'de' | 'es' | 'fr' | 'vi'" : type.text;
    const choices = /^'[^']+'( \| '[^']+')*$/.test(text) ? text.slice(1, -1).split("' | '") : [];
    const isNumbers = /^\d+(?: \| \d+)*$/.test(text);
    const kind = KINDS[isNumbers ? 'number' : text] ?? 'json';
    return { ...attribute, choices, kind: choices.length ? 'choice' : kind };
  });

/** Whether every game has this input, and describes it in the same words. */
export const isShared = ({ name, description }: Described): boolean =>
  declarations.every(({ attributes }) =>
    attributes.some((other) => other.name === name && other.description === description),
  );
