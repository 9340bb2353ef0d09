import { minifySync as swc } from '@swc/core';
import { minifySync as oxc } from 'oxc-minify';
import { minifyTemplates } from './minifyTemplates.mjs';

/** SWC is better at inlining, and Oxc at choosing names that compress. Together they save 1% more than either. */
const minifyCode = () => ({
  name: 'minify-code',
  renderChunk(source, { fileName }, { format }) {
    const module = format === 'es';
    const inlined = swc(source, { module, ecma: 2022, compress: { passes: 3 }, format: { comments: 'some' } }).code;
    const options = { module, compress: { target: 'es2022' }, codegen: { legalComments: 'inline' } };
    const { code, errors } = oxc(fileName, inlined, options);
    if (errors.length) this.error(errors[0].message);
    return code;
  },
});

/**
 * The Rollup plugins that make a script small. Mangling property names would save 4 kB more and break the API, and
 * self-extracting packers need `eval`, which a strict content security policy refuses.
 */
export const minify = () => [minifyTemplates(), minifyCode()];
