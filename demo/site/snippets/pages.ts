// The code that embeds a game in a page with no framework.
import { nameOf, type Attributes } from '../games.js';
import { tryJson } from '../json.js';
import { inputsOf } from '../manifest.js';
import { htmlAttribute, indented, opening, styleRule, type Embed } from './markup.js';

const LISTENER = `<script>
  document.addEventListener('game-over', ({ detail }) => {
    console.log(detail.outcome, detail.score);
  });
</script>
`;

/** JSON alone can be indented without becoming another value. */
const laidOut = (value: string) => (tryJson(value) ? indented(value, '  ') : value);

const compact = (json: string) => JSON.stringify(tryJson(json)) ?? json;

export function element(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => htmlAttribute(name, laidOut(value)));
  return `${opening(tag, written)}></${tag}>\n`;
}

function elements(embed: Embed): string {
  const rule = styleRule(embed);
  const style = rule && `<style>\n  ${indented(rule, '  ')}\n</style>\n`;
  return style + element(embed.tag, embed.attributes) + LISTENER;
}

export const loader = (embed: Embed): string => `<link rel="stylesheet" href="dist/cdn/placeholders.css" />
<script type="module" src="dist/cdn/loader.js"></script>
${elements(embed)}`;

export const singleFile = (embed: Embed): string =>
  `<script src="dist/cdn/${embed.tag}.js"></script>\n${elements(embed)}`;

const FRAME_HEIGHT = 640;

/** Colours do not reach into a frame. The page names its own origin, so the code works wherever it is pasted. */
export function iframe({ tag, attributes: { id, ...inputs } }: Embed): string {
  const isJson = (name: string) => inputsOf(tag).some((input) => input.name === name && input.kind === 'json');
  const query = Object.entries({ game: tag, ...inputs }).map(([name, value]) => [
    name,
    isJson(name) ? compact(value) : value,
  ]);
  const attributes = [
    htmlAttribute('src', `dist/cdn/embed.html?${new URLSearchParams(query)}`),
    `title="${nameOf(tag)}"`,
    'allow="fullscreen; clipboard-write; gamepad"',
    `style="width: 100%; height: ${FRAME_HEIGHT}px; border: 0"`,
  ];
  return `${opening('iframe', attributes)}></iframe>
<script>
  // The frame talks only to the page whose origin it is given.
  document.currentScript.previousElementSibling.src += '&origin=' + location.origin;
</script>
<script src="dist/cdn/embed-host.js"></script>
${LISTENER}`;
}
