// A scenario in words.
import { html } from 'lit';
import { snake, type Content, type Translate } from '../../../shell/index.js';
import { scoringSide } from '../engine/readings.js';
import type { Sim } from '../engine/simTypes.js';
import type { Scenario, TeamId } from '../engine/types.js';
import { teamName } from '../view/names.js';

export const taskText = (t: Translate, { goal, score }: Scenario): string =>
  t(goal === 'hold' && score.home === score.away ? 'task_hold_level' : `task_${goal}`);

/** How things stand as it begins. */
function storyText(t: Translate, sim: Sim, { minute, score, goal, redCard, setPiece }: Scenario): string {
  const { id, rival } = scoringSide(sim);
  const about = (team: TeamId) => ({ team: teamName(t, sim, team) });
  const standing = ['behind', 'level', 'ahead'][Math.sign(score[id] - score[rival.id]) + 1];
  const sentences = [
    t(`story_${standing}`, { ...about(id), minute, score: `${score[id]}–${score[rival.id]}` }),
    redCard && t('story_red_card', about(redCard)),
    setPiece && t(`story_${snake(setPiece)}`, about(goal === 'hold' ? rival.id : id)),
  ];
  return sentences.filter(Boolean).join(' ');
}

export const story = (t: Translate, sim: Sim, scenario: Scenario): Content =>
  html`<p class="story" part="story">${storyText(t, sim, scenario)} <b>${taskText(t, scenario)}</b></p>`;
