// The code that embeds a game with given settings.
import type { Attributes, GameTag } from './games.js';
import { formatJson, tryJson } from './json.js';
import { declarationOf, inputsOf, type Input } from './manifest.js';

export interface Embed {
  tag: GameTag;
  attributes: Attributes;
  /** `#rrggbb` by custom property. */
  colors?: Record<string, string>;
}

const LINE = 80;

const indented = (text: string, indent: string) => text.replaceAll('\n', `\n${indent}`);

/** A tag up to its closing bracket, with a line for each attribute if one line will not hold them. */
function opening(name: string, attributes: string[], indent = ''): string {
  const line = [`<${name}`, ...attributes].join(' ');
  if (line.length + indent.length <= LINE && !line.includes('\n')) return line;
  return `<${name}${attributes.map((attribute) => `\n${indent}  ${attribute}`).join('')}\n${indent}`;
}

const selfClosed = (tag: string) => `${tag}${/\s$/.test(tag) ? '' : ' '}/>`;

function htmlAttribute(name: string, value: string): string {
  if (!value) return name;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

const styleRule = ({ tag, colors = {} }: Embed): string => {
  const lines = Object.entries(colors).map(([name, color]) => `  ${name}: ${color};\n`);
  return lines.length ? `${tag} {\n${lines.join('')}}` : '';
};

function valueOf({ kind }: Input, text: string): unknown {
  if (kind === 'flag') return true;
  if (kind === 'number' && Number.isFinite(+text)) return +text;
  const parsed = kind === 'json' && tryJson(text);
  return parsed && typeof parsed === 'object' ? parsed : text;
}

/**
 * The frameworks get their inputs from one typed object, so that no template syntax can trip over a value.
 * `<` is escaped because `</script>` would end a Vue block.
 */
function scripted({ tag, attributes }: Embed) {
  const given = inputsOf(tag).filter(({ name, fieldName }) => fieldName && name in attributes);
  const lines = given.map(
    (input) => `  ${input.fieldName}: ${formatJson(valueOf(input, attributes[input.name]), '  ')},\n`,
  );
  return {
    fields: given.map(({ fieldName }) => fieldName),
    inputs: lines.length ? `inputs: GameProps<'${tag}'> = {\n${lines.join('').replaceAll('<', '\\u003c')}};` : '',
    lang: attributes.lang ? [htmlAttribute('lang', attributes.lang)] : [],
  };
}

function html(embed: Embed): string {
  const { tag } = embed;
  const rule = styleRule(embed);
  // JSON alone can be indented without becoming another value.
  const laidOut = (value: string) => (tryJson(value) ? indented(value, '  ') : value);
  const attributes = Object.entries(embed.attributes).map(([name, value]) => htmlAttribute(name, laidOut(value)));
  return `<script src="dist/cdn/${tag}.js"></script>
${rule && `<style>\n  ${indented(rule, '  ')}\n</style>\n`}${opening(tag, attributes)}></${tag}>
<script>
  document.addEventListener('game-over', ({ detail }) => {
    console.log(detail.outcome, detail.score);
  });
</script>
`;
}

function react(embed: Embed): string {
  const { name } = declarationOf(embed.tag);
  const { inputs, lang } = scripted(embed);
  const rule = styleRule(embed);
  const props = [...(inputs ? ['{...inputs}'] : []), ...lang, 'onGameOver={({ detail }) => console.log(detail.score)}'];
  const game = selfClosed(opening(name, props));
  const markup = rule ? `<>\n  <style>{\`${indented(rule, '  ')}\`}</style>\n  ${indented(game, '  ')}\n</>` : game;
  return `import { ${name}${inputs && ', type GameProps'} } from 'arcade-elements/react';
${inputs && `\nconst ${inputs}\n`}
export function Game() {
  return (
    ${indented(markup, '    ')}
  );
}
`;
}

const TYPE_IMPORT = "import type { GameProps } from 'arcade-elements';\n";

function vue(embed: Embed): string {
  const { tag } = embed;
  const { inputs, lang } = scripted(embed);
  const rule = styleRule(embed);
  const props = [...(inputs ? ['v-bind="inputs"'] : []), ...lang, '@game-over="report($event.detail.score)"'];
  return `<script setup lang="ts">
${inputs && TYPE_IMPORT}import 'arcade-elements/${tag}';
import 'arcade-elements/vue';

${inputs && `const ${inputs}\n`}const report = (score: number) => console.log(score);
</script>

<template>
  ${selfClosed(opening(tag, props, '  '))}
</template>
${rule && `\n<style>\n${rule}\n</style>\n`}`;
}

function angular(embed: Embed): string {
  const { tag } = embed;
  const { inputs, fields, lang } = scripted(embed);
  const rule = styleRule(embed);
  const props = [
    ...fields.map((field) => `[${field}]="inputs.${field}"`),
    ...lang,
    '(game-over)="report($event.detail.score)"',
  ];
  return `import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';
${inputs && TYPE_IMPORT}import 'arcade-elements/${tag}';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: \`
    ${selfClosed(opening(tag, props, '    '))}
  \`,${rule && `\n  styles: \`${indented(rule, '  ')}\`,`}
})
export class Game {
${inputs && `  readonly ${indented(inputs, '  ')}\n\n`}  report(score: number) {
    console.log(score);
  }
}
`;
}

export const SNIPPETS = { HTML: html, React: react, Vue: vue, Angular: angular };
