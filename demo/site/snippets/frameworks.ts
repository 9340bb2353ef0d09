// The code that embeds a game in React, Vue and Angular.
import { formatJson, tryJson } from '../json.js';
import { declarationOf, inputsOf, type Input } from '../manifest.js';
import { escapeScript, htmlAttribute, indented, opening, styleRule, type Embed } from './markup.js';

const TYPE_IMPORT = "import type { GameProps } from 'arcade-elements';\n";

const selfClosed = (tag: string) => `${tag}${/\s$/.test(tag) ? '' : ' '}/>`;

function valueOf({ kind }: Input, text: string): unknown {
  if (kind === 'flag') return true;
  if (kind === 'number' && Number.isFinite(+text)) return +text;
  const parsed = kind === 'json' && tryJson(text);
  return parsed && typeof parsed === 'object' ? parsed : text;
}

/** The inputs come from one typed object, so that no template syntax can trip over a value. */
function scripted({ tag, attributes }: Embed) {
  const given = inputsOf(tag).filter(({ name, fieldName }) => fieldName && name in attributes);
  const lines = given.map(
    (input) => `  ${input.fieldName}: ${formatJson(valueOf(input, attributes[input.name]), '  ')},\n`,
  );
  return {
    fields: given.map(({ fieldName }) => fieldName),
    inputs: lines.length ? `inputs: GameProps<'${tag}'> = {\n${escapeScript(lines.join(''))}};` : '',
    lang: attributes.lang ? [htmlAttribute('lang', attributes.lang)] : [],
  };
}

export function react(embed: Embed): string {
  const { name } = declarationOf(embed.tag);
  const { inputs, lang } = scripted(embed);
  const rule = styleRule(embed);
  const props = [...(inputs ? ['{...inputs}'] : []), ...lang, 'onGameOver={({ detail }) => console.log(detail.score)}'];
  const game = selfClosed(opening(name, props));
  const markup = rule ? `<>\n  <style>{\`${indented(rule, '  ')}\`}</style>\n  ${indented(game, '  ')}\n</>` : game;
  return `${inputs && TYPE_IMPORT}import { ${name} } from 'arcade-elements/react/${embed.tag}';
${inputs && `\nconst ${inputs}\n`}
export function Game() {
  return (
    ${indented(markup, '    ')}
  );
}
`;
}

export function vue(embed: Embed): string {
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

export function angular(embed: Embed): string {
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
