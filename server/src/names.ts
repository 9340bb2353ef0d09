import { deny } from './refusals.js';

const MAX_NAME_LENGTH = 40;
/** Control characters, halves of a pair, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const INVISIBLE = /[\s\p{M}\p{Default_Ignorable_Code_Point}]/gu;

/** A name's characters, with single spaces. None if nothing of it would be seen. */
function charactersOf(name: string): string[] {
  const tidy = name.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize();
  return tidy.replace(INVISIBLE, '') ? [...tidy] : [];
}

/** A name that a player has typed. */
export function readName(name: unknown): string {
  const characters = typeof name === 'string' ? charactersOf(name) : [];
  return characters.length && characters.length <= MAX_NAME_LENGTH ? characters.join('') : deny('bad-name');
}

/** The name of a site's account, which the player cannot change here, and so is cut rather than refused. */
export const fitName = (name: string): string => charactersOf(name).slice(0, MAX_NAME_LENGTH).join('').trim();
