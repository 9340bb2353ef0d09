// The runs that earlier releases recorded, which every later one must open.
import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../fixtures/', import.meta.url);

export const FIXTURES = readdirSync(folder).flatMap((tag) =>
  readdirSync(new URL(tag, folder))
    .filter((name) => name.endsWith('.expected.json'))
    .map((name) => {
      const version = name.replace('.expected.json', '');
      const text = (kind) => readFileSync(new URL(`${tag}/${version}.${kind}.json`, folder), 'utf8');
      return { tag, version, replay: text('replay'), save: text('save'), expected: JSON.parse(text('expected')) };
    }),
);
