// What the package publishes: the types behind each entry of `exports`, and the manifest's names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));

/** A strict consumer's. The package finds itself by name, through its own `exports`. */
const OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  strict: true,
  noImplicitOverride: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

export const compile = (files) => ts.createProgram(files, OPTIONS);

/** The declaration file of each entry. `ambient` stands for the types that no entry exports by name. */
export function entryFiles() {
  const typed = Object.entries(readJson('package.json').exports).filter(([, target]) => target.types);
  const files = Object.fromEntries(typed.map(([entry, target]) => [entry, join(ROOT, target.types)]));
  return { ...files, ambient: join(ROOT, 'test/support/api/ambient.ts') };
}

export const entryNames = () => Object.keys(readJson('package.json').exports);

/** One line for each name, such as `vim-sudoku cssParts board`. */
export function manifestNames() {
  const elements = readJson('custom-elements.json')
    .modules.flatMap((module) => module.declarations)
    .filter((declaration) => declaration.tagName);
  return elements.flatMap((element) =>
    ['attributes', 'members', 'events', 'cssParts', 'slots', 'cssProperties', 'cssStates'].flatMap((list) =>
      (element[list] ?? []).map(({ kind = list, name }) => `${element.tagName} ${kind} ${name}`),
    ),
  );
}
