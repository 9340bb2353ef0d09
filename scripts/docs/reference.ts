// Fills the generated blocks of docs/: tables from custom-elements.json, and sudoku's keys from its key table.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { SETTINGS } from '../../src/games/vim-sudoku/engine/settingNames.js';
import { en as sudokuTexts } from '../../src/games/vim-sudoku/locales/all.en.js';
import { helpSections, plainHelp } from '../../src/games/vim-sudoku/help/keyLists.js';
import { COMPANIONS, GAMES } from '../games.mjs';

const declarations = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.map(
  (module) => module.declarations[0],
);
const elements = declarations.filter(({ tagName }) => GAMES.includes(tagName));
const COMPANION_PAGES = {
  'football-competition': 'football-competition',
  'game-archive': 'dailies',
  'game-hub': 'hub',
  'game-leaderboard': 'leaderboard',
};
const companions = declarations.filter(({ tagName }) => COMPANIONS.includes(tagName));

const code = (text) => (!text ? '' : text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);

function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (cell ?? '').replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
  return [line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n');
}

const isShared = (list, item) =>
  elements.every((element) =>
    element[list].some(({ name, description }) => name === item.name && description === item.description),
  );
const shared = (list) => elements[0][list].filter((item) => isShared(list, item));
const ownOf = (element, list) => element[list].filter((item) => !isShared(list, item));

const described = (heading, items) =>
  table(
    [heading, 'Meaning'],
    items.map((item) => [code(item.name), item.description]),
  );

const inputs = (attributes) =>
  table(
    ['Attribute', 'Type', 'Default', 'Meaning'],
    attributes.map((input) => [code(input.name), code(input.type.text), code(input.default), input.description]),
  );

const keyTable = (controls) =>
  table(
    ['Keys', 'What they do'],
    controls.map(([keys, does]) => [keys.split(' ').map(code).join(' '), does]),
  );

const sections = (parts) =>
  Object.entries(parts)
    .map(([heading, body]) => `### ${heading}\n\n${body}`)
    .join('\n\n');

const members = shared('members').filter((member) => !member.attribute);
const signature = ({ name, parameters = [] }) => `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;

const BLOCKS = [
  [
    'elements',
    'reference',
    sections({
      Inputs: inputs(shared('attributes')),
      Outputs: described(
        'Property',
        members.filter(({ kind }) => kind === 'field'),
      ),
      Methods: described(
        'Method',
        members.filter(({ kind }) => kind === 'method').map((method) => ({ ...method, name: signature(method) })),
      ),
    }),
  ],
  [
    'events',
    'reference',
    table(
      ['Event', 'Type', 'When'],
      shared('events').map((event) => [code(event.name), code(event.type.text), event.description]),
    ),
  ],
  [
    'theming',
    'reference',
    sections({
      'CSS properties': described('Property', shared('cssProperties')),
      Parts: described('Part', shared('cssParts')),
      Slots: described('Slot', shared('slots')),
    }),
  ],
  ...elements.map((element) => [
    element.tagName,
    'reference',
    sections({
      Inputs: inputs(ownOf(element, 'attributes')),
      Parts: described('Part', ownOf(element, 'cssParts')),
      'CSS properties': described('Property', ownOf(element, 'cssProperties')),
    }),
  ]),
  ...companions.map((element) => [
    COMPANION_PAGES[element.tagName],
    'reference',
    sections({ Inputs: inputs(element.attributes), Parts: described('Part', element.cssParts) }),
  ]),
  ['vim-sudoku', 'plain-keys', keyTable(plainHelp((key) => sudokuTexts[key])[0][1])],
  [
    'vim-sudoku',
    'keys',
    sections({
      ...Object.fromEntries(
        helpSections((key) => sudokuTexts[key]).map(([heading, controls]) => [heading, keyTable(controls)]),
      ),
      'Options of `:set`': table(
        ['Option', 'Short', 'Meaning'],
        Object.entries(SETTINGS).map(([name, short]) => [code(name), code(short), sudokuTexts[`set_${name}`]]),
      ),
    }),
  ],
];

for (const [page, name, body] of BLOCKS) {
  const path = `docs/${page}.md`;
  const block = new RegExp(`(<!-- ${name} -->).*(<!-- /${name} -->)`, 's');
  const text = readFileSync(path, 'utf8');
  if (!block.test(text)) throw new Error(`${path} has no <!-- ${name} --> block`);
  const filled = text.replace(block, (_, open, close) => `${open}\n\n${body}\n\n${close}`);
  writeFileSync(path, await format(filled, { ...(await resolveConfig(path)), filepath: path }));
}
