import { minifySync } from '@swc/core';
import { minifyTemplates } from './minifyTemplates.mjs';

const minifyCode = () => ({
  name: 'minify-code',
  renderChunk: (source, _, { format }) =>
    minifySync(source, { module: format === 'es', ecma: 2022, compress: { passes: 3 }, format: { comments: 'some' } })
      .code,
});

/**
 * The Rollup plugins that make a script small. Mangling property names would save 4 kB more and break the API, and
 * self-extracting packers need `eval`, which a strict content security policy refuses.
 */
export const minify = () => [minifyTemplates(), minifyCode()];
