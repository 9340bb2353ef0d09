// Writes the modules that must import every element by name, and package.json's `exports`, from the descriptions.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { entries } from './entries.mjs';
import { packageExports } from './packageExports.mjs';
import { texts } from './texts.mjs';

const NOTICE = "// Written by `npm run generate` from the elements' descriptions. To change it, edit scripts/lists/.";

for (const [filepath, code] of Object.entries({ ...entries(), ...texts() })) {
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(`${NOTICE}\n${code.trim()}`, options));
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('package.json', `${JSON.stringify({ ...manifest, exports: packageExports() }, null, 2)}\n`);
