// Fills the generated blocks of docs/ from custom-elements.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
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

/** The items of a list that all these elements have, with one meaning. */
const sharedBy = (group, list) =>
  group[0][list].filter((item) =>
    group.every((element) =>
      element[list].some(({ name, description }) => name === item.name && description === item.description),
    ),
  );
const shared = (list) => sharedBy(elements, list);
const besideAGame = companions.filter(({ attributes }) => attributes.some(({ name }) => name === 'for'));

function ownOf(element, list) {
  const group = [elements, besideAGame].find((each) => each.includes(element));
  const common = group ? sharedBy(group, list) : [];
  return element[list].filter(({ name, description }) =>
    common.every((item) => item.name !== name || item.description !== description),
  );
}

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

/** For what its name explains. The manifest describes each. */
const named = (items) => items.map(({ name }) => code(name)).join(', ');

const PART_GROUPS = { Screens: /-screen$/, Buttons: /-button$/, 'In the HUD': /^stat-/ };

function parts(items) {
  const groupOf = ({ name }) => Object.keys(PART_GROUPS).find((group) => PART_GROUPS[group].test(name)) ?? 'Others';
  return [...Object.keys(PART_GROUPS), 'Others']
    .map((group) => [group, named(items.filter((item) => groupOf(item) === group))])
    .filter(([, names]) => names)
    .map(([group, names]) => `- ${group}: ${names}`)
    .join('\n');
}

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
      Parts: parts(shared('cssParts')),
      Slots: described('Slot', shared('slots')),
    }),
  ],
  ...elements.map((element) => [
    element.tagName,
    'reference',
    sections({
      Inputs: inputs(ownOf(element, 'attributes')),
      Parts: parts(ownOf(element, 'cssParts')),
      'CSS properties': named(ownOf(element, 'cssProperties')),
    }),
  ]),
  ...companions.map((element) => [
    COMPANION_PAGES[element.tagName],
    'reference',
    sections({ Inputs: inputs(ownOf(element, 'attributes')), Parts: parts(ownOf(element, 'cssParts')) }),
  ]),
  [
    'elements',
    'companions',
    `${inputs(sharedBy(besideAGame, 'attributes'))}\n\nTheir shared parts are ${named(sharedBy(besideAGame, 'cssParts'))}.`,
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
