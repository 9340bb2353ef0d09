// Builds custom-elements.json from the JSDoc of the elements.
import { tsImport } from 'tsx/esm/api';
import typescript from 'typescript';
import { COMPANIONS, folderOf, GAMES } from '../games.mjs';

const TAGS = [...GAMES, ...COMPANIONS];

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Colours by CSS property, each as one value or as `light-dark(…)`. */
async function colorsIn(file, name) {
  const palette = (await tsImport(`../../src/${file}.ts`, import.meta.url))[name];
  const cssValue = ([dark, light]) => (light ? `light-dark(${light}, ${dark})` : dark);
  return Object.fromEntries(Object.entries(palette).map(([key, pair]) => [`--arcade-${kebab(key)}`, cssValue(pair)]));
}

const shellColors = await colorsIn('shell/view/styles/theme', 'SHELL_PALETTE');
const gameColors = {};
for (const tag of GAMES) gameColors[tag] = await colorsIn(`games/${tag}/view/palette`, 'PALETTE');

/** The type inside `Input<…>` for each input, with aliases spelt out so that a reader sees the keywords. */
function inputTypes() {
  const program = typescript.createProgram(
    TAGS.map((tag) => `src/${folderOf(tag)}/index.ts`),
    { strict: true, module: typescript.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const types = new Map();
  // A union remembers the aliases that it was written with, so its keywords are listed one by one.
  const spell = (union) =>
    union.types.every((part) => part.isStringLiteral())
      ? union.types.map((part) => checker.typeToString(part)).join(' | ')
      : checker.typeToString(union, undefined, typescript.TypeFormatFlags.InTypeAlias);
  const isInput = (member) =>
    typescript.getDecorators(member)?.some((node) => /^@(input|property)\b/.test(node.getText()));
  for (const file of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
    for (const owner of file.statements.filter(typescript.isClassDeclaration)) {
      for (const member of owner.members.filter(typescript.isPropertyDeclaration).filter(isInput)) {
        const inner = member.type.typeArguments?.[0];
        const type = inner && checker.getTypeFromTypeNode(inner);
        const simple =
          type?.isUnion() && type.types.every((part) => !(part.flags & typescript.TypeFlags.StructuredType));
        const isNumbers = simple && type.types.every((part) => part.isNumberLiteral());
        const text = simple && !isNumbers ? spell(type) : inner?.getText();
        types.set(`${owner.name.text}.${member.name.getText()}`, text?.replaceAll('"', "'"));
      }
    }
  }
  return types;
}

/** Puts a game's own types in the place of `G`. */
function specialise(element, { type, parameters }) {
  const named = (text) =>
    text
      .replace(/GameController<G>/, `${element.name}['controller']`)
      .replace(/G\['(\w+)'\]/, (_, name) =>
        name === 'action' ? `Parameters<${element.name}['act']>[0]` : `NonNullable<${element.name}['${name}']>`,
      );
  return {
    type: type && { text: named(type.text) },
    parameters: parameters?.map((parameter) => ({ ...parameter, type: { text: named(parameter.type.text) } })),
  };
}

/** Reads `@input`, folds the base classes into each element, and keeps only what is public. */
const publicElements = {
  name: 'public-elements',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const types = inputTypes();
    const classes = manifest.modules.flatMap(({ declarations }) => declarations);
    const lineage = (owner) =>
      owner ? [owner, ...lineage(classes.find(({ name }) => name === owner.superclass?.name))] : [];

    manifest.modules = TAGS.map((tag) => {
      const element = classes.find(({ tagName }) => tagName === tag);
      const gather = (list) =>
        lineage(element)
          .flatMap((owner) =>
            (owner[list] ?? []).filter((item) => !item.inheritedFrom).map((item) => ({ owner, item })),
          )
          .filter(({ item }, i, all) => i === all.findIndex((other) => other.item.name === item.name));
      const items = (list) => gather(list).map(({ item }) => item);

      const members = gather('members')
        .filter(({ item }) => !item.static && (item.privacy ?? 'public') === 'public' && !item.name.startsWith('#'))
        .map(({ owner, item: { inheritedFrom, ...item } }) => {
          const type = types.get(`${owner.name}.${item.name}`);
          if (item.readonly) delete item.default;
          // The base classes are generic over the game.
          if (/\bG\b/.test(JSON.stringify([item.type, item.parameters])))
            Object.assign(item, specialise(element, item));
          return type ? { ...item, type: { text: type }, attribute: kebab(item.name) } : item;
        });
      const attributes = members
        .filter(({ attribute }) => attribute)
        .map((member) => ({
          name: member.attribute,
          fieldName: member.name,
          type: member.type,
          default: member.default,
          description: member.description,
        }));

      const declaration = {
        kind: 'class',
        name: element.name,
        tagName: tag,
        customElement: true,
        description: element.description,
        superclass: { name: 'LitElement', package: 'lit' },
        attributes: [...attributes, ...items('attributes').filter(({ fieldName }) => !fieldName)],
        members,
        // The analyser takes the variable in a `new CustomEvent(type)` for an event's name.
        events: items('events').filter(({ description }) => description),
        slots: items('slots'),
        cssParts: items('cssParts'),
        cssProperties: items('cssProperties').map((property) => ({
          ...property,
          default: gameColors[tag]?.[property.name] ?? shellColors[property.name],
        })),
      };
      const path = `dist/${folderOf(tag)}/index.js`;
      const reference = { name: element.name, module: path };
      const exports = [
        { kind: 'js', name: element.name, declaration: reference },
        { kind: 'custom-element-definition', name: tag, declaration: reference },
      ];
      return { kind: 'javascript-module', path, declarations: [declaration], exports };
    });
  },
};

export default {
  globs: ['src/shell/GameElement.ts', 'src/{games,companions}/*/*.ts', 'src/companions/Companion.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicElements],
};
