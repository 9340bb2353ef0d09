import { createHash } from 'node:crypto';

export const hashOfLog = (entries: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify(entries ?? null))
    .digest('base64url');
