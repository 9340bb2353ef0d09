// What a column's header says that it holds.

/** Each field, with the words that name it, the closest first. */
const NAMES = {
  team: 'team club side squad',
  name: 'name player players fullname knownas',
  firstName: 'first given forename christian',
  lastName: 'last surname family',
  number: 'number no nr num # shirt jersey',
  position: 'position pos positions role',
  rating: 'rating overall ovr ability',
  pace: 'pace pac speed',
  passing: 'passing pas',
  shooting: 'shooting sho finishing',
  tackling: 'tackling defending def',
  keeping: 'keeping goalkeeping',
  formation: 'formation',
  colors: 'colors colours color colour kit',
  pressing: 'pressing',
  lineHeight: 'lineheight line',
  directness: 'directness',
};

export type Field = keyof typeof NAMES;

export interface Meaning {
  field: Field;
  /** 0 for the field's own name. Of two columns for one field, the one with less is taken. */
  distance: number;
}

const FIELDS = Object.keys(NAMES) as Field[];
const ABILITIES: Field[] = ['rating', 'pace', 'passing', 'shooting', 'tackling', 'keeping'];
const NAMED: Field[] = ['team', 'name', 'firstName', 'lastName', 'position', 'formation', 'colors'];

/** Words that may follow a field's name, with the fields that they may follow. */
const ENDINGS = new Map<string, Field[]>([
  ['name', NAMED],
  ['names', NAMED],
  ['code', ['team', 'position', 'colors']],
  ['abbr', ['team', 'position']],
  ['group', ['position']],
  ['rating', ABILITIES],
  ['score', ABILITIES],
]);

/** Words that may come before it. Any other, as in `league_name` or `Passport No`, makes it something else. */
const QUALIFIERS =
  'player players club team squad shirt jersey kit home away full short long display common main primary best preferred current playing defensive'.split(
    ' ',
  );

/** A word before or after the name puts a header further off than any other name does. */
const WORD_DISTANCE = 10;
const LONGEST_HEADER = 60;

/** Of `clubName`, `Club name:` or `club_name.1`, they are `club` and `name`. */
export const wordsOf = (header: string): string[] =>
  header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .match(/\p{L}+|#/gu) ?? [];

/** A header in one word, such as `shirtnumber`, may be two. */
function parted(word: string): string[] {
  const qualifier = QUALIFIERS.find((each) => word.startsWith(each) && lookUp(word.slice(each.length)));
  if (qualifier) return [qualifier, word.slice(qualifier.length)];
  const ending = [...ENDINGS.keys()].find((each) => word.endsWith(each) && lookUp(word.slice(0, -each.length)));
  return ending ? [word.slice(0, -ending.length), ending] : [word];
}

const MEANINGS = new Map(
  FIELDS.flatMap((field) => NAMES[field].split(' ').map((word, distance) => [word, { field, distance }] as const)),
);

const lookUp = (word = ''): Meaning | undefined => MEANINGS.get(word);

export function meaningOf(header: string): Meaning | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const typed = wordsOf(header);
  const whole = lookUp(typed.join(''));
  if (whole) return whole;
  const words = typed.flatMap(parted);
  const before = lookUp(words.at(-2));
  const endsInExtra = before && ENDINGS.get(words[words.length - 1])?.includes(before.field);
  const meaning = endsInExtra ? before : lookUp(words.at(-1));
  const qualifiers = words.slice(0, endsInExtra ? -2 : -1);
  if (!meaning || !qualifiers.every((word) => QUALIFIERS.includes(word))) return undefined;
  // `Team name` is as close as `Team`, and closer than `Team code`.
  const extras = qualifiers.length + Number(!!endsInExtra && words.at(-1) !== 'name');
  return { field: meaning.field, distance: meaning.distance + extras * WORD_DISTANCE };
}

export const namesPlayers = (meaning?: Meaning): boolean => meaning?.field === 'name' || meaning?.field === 'lastName';
