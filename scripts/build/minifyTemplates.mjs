import { transformSync } from 'esbuild';

function* templates(node) {
  if (Array.isArray(node)) for (const item of node) yield* templates(item);
  else if (node && typeof node === 'object') {
    if (node.type === 'TaggedTemplateExpression') yield node;
    for (const child of Object.values(node)) yield* templates(child);
  }
}

function minify(tag, { quasis }, raw) {
  if (tag === 'css' && quasis.length === 1) {
    return transformSync(raw, { loader: 'css', minify: true, charset: 'utf8' }).code.trim();
  }
  // A line break stays a space, so text and layout are the same as in the source.
  return raw.replace(/\s*\n\s*/g, ' ');
}

/** A Rollup plugin that takes the indentation out of Lit's templates, which a minifier must leave alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules/')) return null;
    const edits = [...templates(this.parse(code))]
      .filter(({ tag }) => ['html', 'svg', 'css'].includes(tag.name))
      .flatMap(({ tag, quasi }) =>
        quasi.quasis.map(({ start, value: { raw } }) => ({ start, raw, text: minify(tag.name, quasi, raw) })),
      )
      .sort((a, b) => b.start - a.start);
    for (const { start, raw, text } of edits) code = code.slice(0, start) + text + code.slice(start + raw.length);
    return { code, map: null };
  },
});
