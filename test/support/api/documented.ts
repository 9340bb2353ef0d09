// Cuts a report of the published types down to what is promised: the names that the manual shows.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './published.js';

/** These pages are for the project's own developers. */
const NOT_FOR_USERS = ['architecture.md', 'contributing.md'];

/** Every word that the manual sets as code. */
export function namesInManual() {
  const pages = readdirSync(join(ROOT, 'docs')).filter((page) => page.endsWith('.md') && !NOT_FOR_USERS.includes(page));
  const texts = ['README.md', ...pages.map((page) => `docs/${page}`)].map((file) =>
    readFileSync(join(ROOT, file), 'utf8'),
  );
  const code = texts.flatMap((text) => text.match(/^```[^]*?^```|`[^`\n]+`/gm) ?? []);
  const words = code.join(' ').match(/[\w$]+(-[\w$]+)*/g);
  const asProperty = (attribute) => attribute.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  return new Set([...words, ...words.map(asProperty)]);
}

/** Keeps the exported values, the exported types and public members that have one of these names, and the types that they lead to. */
export function documentedPartOf({ entries, types }, names) {
  const kept = {};

  function keep(key) {
    if (!types[key] || kept[key]) return;
    const shape = (kept[key] = { ...types[key] });
    const isPromised = ([name, { flags = [] }]) => names.has(name) && !flags.includes('protected');
    if (shape.members) shape.members = Object.fromEntries(Object.entries(shape.members).filter(isPromised));
    const { members = {}, calls = [], constructors = [], union = [], indexes = [] } = shape;
    const signatures = [...calls, ...constructors].flatMap(({ parameters = [], returns }) => [...parameters, returns]);
    const memberTypes = Object.values(members).map(({ type }) => type);
    [...memberTypes, ...signatures, ...union, ...indexes, ...(shape.arguments ?? [])].forEach(keep);
  }

  const keptEntries = Object.entries(entries).map(([entry, exported]) => {
    const shown = Object.entries(exported).filter(
      ([name]) => entry === 'ambient' || name.startsWith('typeof ') || names.has(name),
    );
    for (const [, key] of shown) keep(key);
    return [entry, Object.fromEntries(shown)];
  });
  return { entries: Object.fromEntries(keptEntries), types: kept };
}
