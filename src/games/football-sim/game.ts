import { decimal, keyword } from '../../core/options.js';
import type { Summary } from '../../core/types.js';
import { rate } from '../../scoring/index.js';
import type { Game, Judgement, Phrase, RivalResult, Translate, Words } from '../../shell/index.js';
import { COMPETITION, COMPETITIONS } from './competitionRecord.js';
import { elementRules } from './elementRules.js';
import { concededIn } from './engine/merit.js';
import { drawWillDo, scoringSide, winnerOf } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { Both, MatchResult, TeamId } from './engine/types.js';
import { careerFigures } from './figures.js';
import { FootballPlay } from './FootballPlay.js';
import { racing } from './ghost.js';
import { en } from './locales/en.js';
import { formatScore, scoreText, sideName } from './view/names.js';

/** A draw, a win, and a win by three earn the stars. A rating cannot be negative, so level is this much. */
const LEVEL = 100;
const TARGETS = { score: [LEVEL, LEVEL + 1, LEVEL + 3], grades: { S: LEVEL + 5 } };

/** A scenario's task earns two stars, and a goal to spare the third. */
const TASK_TARGETS = { score: [LEVEL, LEVEL, LEVEL + 1], grades: { S: LEVEL + 3 } };

function judge(summary: Summary, sim: Sim): Judgement {
  const counts = summary.outcome !== 'abandoned' && summary.outcome !== 'finished';
  const { teams, difficulty, manage, scenario } = sim.definition;
  // A shoot-out counts as a goal.
  const shootOut = winnerOf(sim) === scoringSide(sim).id ? 1 : -1;
  const margin = sim.shootOut ? shootOut : summary.score - concededIn(summary);
  const needed = scenario && !drawWillDo(scenario) ? 1 : 0;
  const spare = summary.outcome === 'won' ? Math.max(0, margin - needed) : margin - needed;
  const rating = scenario ? rate(LEVEL + spare, TASK_TARGETS) : rate(LEVEL + margin, TARGETS);
  const facts = {
    home: teams.home.name,
    away: teams.away.name,
    ...(counts && (manage ? { manage } : { difficulty })),
    ...(counts && scenario && { task: scenario.goal }),
  };
  return { counts, rating: counts ? rating : null, facts };
}

/** The home side's goals always come first, whichever side was played. */
function words({ reason, outcome, score, stats, facts }: RivalResult, t: Translate): Partial<Words> {
  const {
    goals = { home: score, away: 0 },
    shootOut,
    winner,
  } = stats as Partial<{ goals: Both<number> } & Pick<MatchResult, 'shootOut' | 'winner'>>;
  const nameOf = (id: TeamId) => sideName(t, id, facts && `${facts[id]}`);
  const headline = formatScore(goals, shootOut);
  const verdict = winner ? t(`end_${outcome}`, { team: nameOf(winner) }) : t('end_draw');
  const said = facts?.task ? t(`end_task_${outcome}`) : verdict;
  const level = facts?.manage ? 'manage' : facts?.difficulty;
  return {
    title: reason === 'full-time' ? (shootOut ? t('end_on_penalties', { result: said }) : said) : undefined,
    headline,
    story: `${reason === 'full-time' ? `${said} · ` : ''}${nameOf('home')} – ${nameOf('away')}`,
    shared: `${nameOf('home')} ${headline} ${nameOf('away')}`,
    level: level ? t(`${level}`) : undefined,
  };
}

function describe(sim: Sim): Phrase[] {
  const { home, away } = sim.definition.teams;
  return [
    ['about_match', { home: home.name, away: away.name, score: scoreText(sim), minute: Math.floor(sim.clock / 60) }],
  ];
}

export const football: Game<FootballTypes, FootballPlay> = {
  rules: elementRules,
  english: en,
  realTime: true,
  inputs: { speed: decimal(0.25, 64), playback: keyword(['highlights', 'full']) },
  setUp: (shell) => new FootballPlay(shell),
  preview: (options) => elementRules.generate(options),
  liveScore: (sim) => scoringSide(sim).goals,
  describe,
  judge,
  words,
  figures: careerFigures,
  records: { [COMPETITIONS]: COMPETITION },
  racing,
};
