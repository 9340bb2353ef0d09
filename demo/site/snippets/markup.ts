// What all snippets are made of. Every one is plain ASCII, so it reads the same on a page in any encoding.
import type { Attributes, GameTag } from '../games.js';

export interface Embed {
  tag: GameTag;
  attributes: Attributes;
  /** `#rrggbb` by custom property. */
  colors?: Record<string, string>;
}

const LINE = 80;

export const indented = (text: string, indent: string): string => text.replaceAll('\n', `\n${indent}`);

/** A tag up to its closing bracket, with a line for each attribute if one line will not hold them. */
export function opening(name: string, attributes: string[], indent = ''): string {
  const line = [`<${name}`, ...attributes].join(' ');
  if (line.length + indent.length <= LINE && !line.includes('\n')) return line;
  return `<${name}${attributes.map((attribute) => `\n${indent}  ${attribute}`).join('')}\n${indent}`;
}

export function htmlAttribute(name: string, value: string): string {
  if (!value) return name;
  const text = value
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

/** For JSON in a script. `<` is escaped too, because `</script>` would end a Vue block. */
export const escapeScript = (code: string): string =>
  code.replace(/[<\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function styleRule({ tag, colors = {} }: Embed): string {
  const lines = Object.entries(colors).map(([name, color]) => `  ${name}: ${color};\n`);
  return lines.length ? `${tag} {\n${lines.join('')}}` : '';
}
