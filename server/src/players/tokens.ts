import { jwtVerify, SignJWT } from 'jose';
import { messageOf } from '../../../src/core/InputError.js';
import { deny } from '../refusals.js';
import type { Secret } from '../Secret.js';
import { fitName } from './names.js';

/** Tells our own tokens from a site's. */
const ISSUER = 'arcade-elements-leaderboard';
const ACCOUNT_ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;
/** The site's clock may be this far from ours. */
const CLOCK_SKEW_SECONDS = 60;

/** It never expires, since it is all that the player has. */
export const signToken = (secret: Secret, id: string): Promise<string> =>
  new SignJWT({ iss: ISSUER, sub: id }).setProtectedHeader({ alg: 'HS256' }).sign(secret.tokenKey);

/** JSON rounds a number above 2^53, and every object reads the same as text: either would merge two accounts. */
function readSubject(subject: unknown): string {
  const id = Number.isSafeInteger(subject) ? `${subject}` : subject;
  if (typeof id === 'string' && ACCOUNT_ID.test(id)) return id;
  return deny('bad-token', { detail: 'the token needs a "sub" that is a string of 1 to 200 characters' });
}

/** Whose token it is. Only a site's token has a name in it. */
export async function readToken(secret: Secret, token: string): Promise<{ id: string; accountName?: string }> {
  const checks = { algorithms: ['HS256'], clockTolerance: CLOCK_SKEW_SECONDS };
  const { payload } = await jwtVerify(token, secret.tokenKey, checks).catch((error: unknown) =>
    deny('bad-token', { detail: messageOf(error) }),
  );
  const id = readSubject(payload.sub);
  if (payload.iss === ISSUER) return { id };
  if (typeof payload.name !== 'string' || !payload.name) deny('bad-token', { detail: 'the token needs a "name"' });
  return { id: `site:${id}`, accountName: fitName(payload.name) };
}
