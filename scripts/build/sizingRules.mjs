// Reads how the built elements size themselves, so that style sheets outside their shadow roots can do the same.
import postcss from 'postcss';
import { folderOf } from '../games.mjs';

/** The styles of an element's shadow root, parsed. */
export async function stylesOf(tag) {
  const exported = await import(new URL(`../../dist/${folderOf(tag)}/index.js`, import.meta.url));
  const { styles } = Object.values(exported).find((value) => value.styles);
  return postcss.parse([styles].flat(Infinity).join('\n'));
}

/**
 * The rules that have exactly this selector, each as `{ media, declarations }`, apart from those for print.
 * A length in `cqw` becomes a percentage, which as a padding is also a share of the element's width.
 */
export function rulesFor(styles, selector) {
  const rules = [];
  styles.walkRules((rule) => {
    const media = rule.parent.type === 'atrule' ? rule.parent.params : '';
    if (rule.selector !== selector || media === 'print') return;
    const declarations = rule.nodes.filter(({ type }) => type === 'decl').join(';');
    rules.push({ media, declarations: declarations.replaceAll('cqw', '%') });
  });
  if (!rules.length) throw new Error(`An element's styles no longer have a rule for ${selector}`);
  return rules;
}

/** Writes the rules of several tags, given as `[tag, rules]`, once for all the tags that share each. */
export function writeRules(rulesByTag, selectorOf) {
  const shared = new Map();
  for (const [tag, rules] of rulesByTag) {
    for (const rule of rules) {
      const key = JSON.stringify(rule);
      shared.set(key, { ...rule, tags: [...(shared.get(key)?.tags ?? []), tag] });
    }
  }
  const written = [...shared.values()].map(({ media, declarations, tags }) => {
    const rule = `${selectorOf(tags)} { ${declarations} }`;
    return media ? `@media ${media} { ${rule} }` : rule;
  });
  return written.join('\n');
}
