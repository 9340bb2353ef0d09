import { deny } from '../refusals.js';

const MAX_NAME_LENGTH = 40;
/** Control characters, halves of a pair, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** Unicode counts the last three as symbols: an empty Braille cell, a null notehead and an object's placeholder. */
const BLANK = /[\s\u2800\u{1d159}\ufffc]/gu;
const UNSEEN = /[\p{M}\p{Cf}\p{Co}\p{Default_Ignorable_Code_Point}]/gu;

export const isVisible = (name: string): boolean => !!name.replace(BLANK, '').replace(UNSEEN, '');

/** A name's characters, with single spaces. None if nothing of it would be seen. */
function charactersOf(name: string): string[] {
  const tidy = name.replace(BLANK, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize();
  return isVisible(tidy) ? [...tidy] : [];
}

/** A name that a player has typed. */
export function readName(name: unknown): string {
  const characters = typeof name === 'string' ? charactersOf(name) : [];
  return characters.length && characters.length <= MAX_NAME_LENGTH ? characters.join('') : deny('bad-name');
}

/** What an account is called if nothing of its name would be seen. The filter flags it. */
const BLANK_NAME = '\u2800';

/** The name of a site's account, which the player cannot change here, and so is cut rather than refused. */
export const fitName = (name: string): string =>
  charactersOf(name).slice(0, MAX_NAME_LENGTH).join('').trim() || BLANK_NAME;

/** A name as a reader takes it in: without case, accents, fancy letters or anything unseen. */
export const plainOf = (name: string): string =>
  name.normalize('NFKD').replace(UNSEEN, '').replace(BLANK, ' ').toLowerCase().replaceAll('đ', 'd').trim();
