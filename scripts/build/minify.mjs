import { minifySync } from 'oxc-minify';
import { minifyTemplates } from './minifyTemplates.mjs';

const minifyCode = () => ({
  name: 'minify-code',
  renderChunk(source, { fileName }, { format }) {
    const options = { module: format === 'es', compress: { target: 'es2022' }, codegen: { legalComments: 'inline' } };
    // Each of Lit's modules repeats its notice, which a script with our banner gives once.
    const noticedOnce = source.includes('/*! arcade-elements') ? source.replaceAll('@license', '') : source;
    const { code, errors } = minifySync(fileName, noticedOnce, options);
    if (errors.length) this.error(errors[0].message);
    return code;
  },
});

/**
 * The Rollup plugins that make a script small. Mangling property names would save 4 kB more and break the API, and
 * self-extracting packers need `eval`, which a strict content security policy refuses.
 */
export const minify = () => [minifyTemplates(), minifyCode()];
