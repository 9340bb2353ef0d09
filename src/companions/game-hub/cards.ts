// What the hub has to say of each game, and of the day.
import { isObject } from '../../core/json.js';
import { standingOf } from '../../shell/kernel/session/standing.js';
import { streakOf, type GameResult } from '../../shell/kernel/store/results.js';
import { languageOf, snake, type Translate } from '../../shell/kernel/texts/text.js';
import type { Texts } from '../../shell/kernel/texts/Texts.js';
import { MAX_STARS } from '../../shell/view/figures.js';
import type { Member, Progress } from './Member.js';
import { textOf } from './reading.js';

const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];

export interface Card extends Progress {
  member: Member;
  title: string;
  about: string;
  /** Today's result, and anything that it counted less for. */
  words: string;
  streak: number;
}

/** The dailies of a hub, taken together. */
export interface Day {
  date: string;
  dailies: Card[];
  done: number;
  /** Days in a row on which any of them was finished. */
  streak: number;
}

export const levelOf = ({ traits }: Member): string | undefined =>
  LEVELS.find((level) => level === (traits.grade ?? traits.difficulty));

/** The hub has texts for the package's own games, and `messages` may add those of any other. */
function textAbout({ element }: Member, t: Translate, ending: string): string | undefined {
  const key = `hub_${snake(element.localName)}${ending}`;
  return t(key) === key ? undefined : t(key);
}

/** Twins are told apart by their levels, and those that have the same by a number. */
function titlesOf(members: readonly Member[], { t }: Texts): string[] {
  const titles = members.map((member) => {
    const { element } = member;
    const given = element.dataset.title?.trim() || element.title.trim();
    const isPlain = textOf(element, 'keys').toLowerCase() === 'plain';
    const name = textAbout(member, t, isPlain ? '_plain' : '') ?? member.shell?.t('title') ?? element.localName;
    const hasTwin = members.some((other) => other !== member && other.element.localName === element.localName);
    const level = hasTwin && levelOf(member);
    return given || (level ? `${name} · ${t(`hub_${level}`)}` : name);
  });
  const countIn = (list: string[], title: string) => list.filter((other) => other === title).length;
  return titles.map((title, i) =>
    countIn(titles, title) > 1 ? `${title} ${countIn(titles.slice(0, i + 1), title)}` : title,
  );
}

/**
 * A game's `words` alone says how a result reads: the game itself if it is here, or else what it stored with the result.
 * Of words in another language, only the figure is shown. Release 0.2 stored none, and counted points or goals.
 */
function measureOf({ shell }: Member, result: GameResult, { t, lang }: Texts): string {
  const { words, facts, score, stats } = result;
  if (words && languageOf(words.lang) === languageOf(lang)) return words.shared;
  if (shell) return shell.words(result).shared;
  if (words) return /\d/.test(words.headline) ? words.headline : '';
  if (isObject(stats?.goals)) return `${stats.goals.home}–${stats.goals.away}`;
  return score && !facts ? t('hub_points', { count: score }) : '';
}

function wordsOf(member: Member, result: GameResult, texts: Texts): string {
  const { kind, assisted } = standingOf(result);
  const caveats = [kind === 'repeat' && texts.t('hub_repeat'), assisted && texts.t('hub_assisted')];
  return [measureOf(member, result, texts), ...caveats].filter(Boolean).join(' · ');
}

export function cardsOf(members: readonly Member[], texts: Texts): Card[] {
  const titles = titlesOf(members, texts);
  return members.map((member, i) => {
    const { element, progress } = member;
    const { result, results, today } = progress;
    return {
      ...progress,
      member,
      title: titles[i],
      about: element.dataset.about ?? textAbout(member, texts.t, '_about') ?? member.shell?.t('goal') ?? '',
      words: result ? wordsOf(member, result, texts) : '',
      streak: today ? streakOf(results, today) : 0,
    };
  });
}

/** Nothing if no game is a daily. Where their zones differ, the day is the latest. */
export function dayOf(cards: readonly Card[]): Day | undefined {
  const dailies = cards.filter(({ today }) => today);
  const date = dailies
    .map(({ today }) => today!)
    .sort()
    .at(-1);
  if (!date) return undefined;
  const streak = streakOf(
    dailies.flatMap(({ results }) => results),
    date,
  );
  return { date, dailies, done: dailies.filter(({ result }) => result).length, streak };
}

/** The daily that is still to be finished and comes next after this game, or else first. */
export function nextOf(cards: readonly Card[], after?: Member): Card | undefined {
  const from = cards.findIndex(({ member }) => member === after) + 1;
  const inTurn = [...cards.slice(from), ...cards.slice(0, from)];
  return inTurn.find(({ today, result, member }) => today && !result && member !== after);
}

/** The day as one text, with a line for each game. */
export function shareTextOf({ date, dailies, streak }: Day, { t }: Texts): string {
  const lineOf = ({ title, result, words }: Card) => {
    const stars = result?.rating && '★'.repeat(result.rating.stars).padEnd(MAX_STARS, '☆');
    return [title, stars, words].filter(Boolean).join(' · ');
  };
  return [`${t('hub_title')} ${date} · ${t('hub_streak', { count: streak })}`, ...dailies.map(lineOf)].join('\n');
}
