// A competition's state in the visitor's language.
import type {
  CompetitionMatch,
  CompetitionState,
  CompetitionTie,
  Stage,
} from '../../../games/football-sim/engine/competition/types.js';
import type { Both } from '../../../games/football-sim/engine/types.js';
import { snake, type Translate } from '../../../shell/kernel/texts/text.js';

export const involves = ({ home, away }: Both<string | null>, club?: string | null): boolean =>
  !!club && (home === club || away === club);

export const scoreText = ({ home, away }: Both<number>): string => `${home}–${away}`;

export function stageName(t: Translate, stage: Stage): string {
  const sides = Number(stage.replace('round-of-', ''));
  if (stage === 'round-of-16') return t('round_of_16');
  return sides ? t('round_of', { sides }) : t(snake(stage));
}

export function roundName(t: Translate, { round, stage, leg }: CompetitionMatch): string {
  if (!stage) return t('round', { round });
  return leg ? t(`leg_${leg}`, { stage: stageName(t, stage) }) : stageName(t, stage);
}

/** How a match was settled, if not in its own time. */
export function settledText(t: Translate, { shootOut, extraTime }: CompetitionMatch): string {
  if (shootOut) return t('on_penalties', { score: scoreText(shootOut) });
  return extraTime ? t('after_extra_time') : '';
}

/** Of a match that is over. */
export function matchText(t: Translate, match: CompetitionMatch): string {
  return [`${match.home} ${scoreText(match.score!)} ${match.away}`, settledText(t, match)].filter(Boolean).join(', ');
}

export const tieOf = ({ bracket }: CompetitionState, id: number): CompetitionTie | undefined =>
  bracket.find(({ matches }) => matches.includes(id));

/** For a second leg, with its own home side first. */
export function firstLegText(t: Translate, state: CompetitionState, { id, leg }: CompetitionMatch): string {
  const first = leg === 2 && state.matches[id - 1].score;
  return first ? t('first_leg', { score: scoreText({ home: first.away, away: first.home }) }) : '';
}

/** Where a club went out, once it has: the tie that it lost, or the groups. */
export function exitOf(
  { bracket, matches }: CompetitionState,
  club?: string | null,
): CompetitionTie | 'groups' | undefined {
  const own = bracket.filter((tie) => involves(tie, club));
  if (own.length || !club || !bracket.length) return own.find(({ winner }) => winner && winner !== club);
  return matches.every(({ stage, score }) => stage || score) ? 'groups' : undefined;
}

export function exitText(t: Translate, state: CompetitionState, club?: string | null): string {
  const exit = exitOf(state, club);
  if (!exit || exit === 'groups') return exit ? t('out_in_groups') : '';
  return t('out', { team: exit.winner!, stage: stageName(t, exit.stage) });
}

/** What a match that settled a tie means for the visitor's club. */
export function fateText(t: Translate, state: CompetitionState, club: string | null | undefined, id: number): string {
  const tie = tieOf(state, id);
  if (!tie?.winner || !involves(tie, club)) return '';
  if (tie.winner !== club) return exitText(t, state, club);
  return t(tie.stage === 'final' ? 'you_won' : 'through');
}

/** The club's latest result. */
export const lastMatchOf = ({ matches }: CompetitionState, club?: string | null): CompetitionMatch | undefined =>
  matches
    .filter((match) => match.score && involves(match, club))
    .sort((a, b) => a.round - b.round)
    .at(-1);

/** How the visitor's club has ended a season. */
export function finishText(t: Translate, state: CompetitionState, club?: string | null): string {
  if (!club) return '';
  if (club === state.champion) return t('you_won');
  if (state.bracket.length) return exitText(t, state, club);
  const [{ rows }] = state.tables;
  const { place, points } = rows.find(({ team }) => team === club)!;
  return t('finished', { team: club, place, sides: rows.length, count: points });
}

/** What a screen reader hears as results come in. It changes about once in a round. */
export function newsText(t: Translate, state: CompetitionState, club?: string | null): string {
  if (state.champion) return `${t('champions')}: ${state.champion}. ${finishText(t, state, club)}`;
  const last = lastMatchOf(state, club);
  const fate = exitText(t, state, club) || (last && fateText(t, state, club, last.id));
  return [last && `${matchText(t, last)}.`, fate, t('round_in', { round: state.round!, rounds: state.rounds })]
    .filter(Boolean)
    .join(' ');
}
