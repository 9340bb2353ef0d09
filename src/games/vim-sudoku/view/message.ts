import { html } from 'lit';
import { classNames, type Content, type Shell } from '../../../shell/index.js';
import { hasBlock } from '../engine/board.js';
import type { Sim, SudokuTypes } from '../engine/types.js';
import type { Actions } from '../Actions.js';
import type { Kit } from '../Kit.js';
import type { Feedback } from './Feedback.js';

type Game = Shell<SudokuTypes>;

/** Those who may have something to say. */
export interface Speakers {
  feedback: Pick<Feedback, 'message'>;
  kit?: Pick<Kit, 'question'>;
  actions: Pick<Actions, 'act' | 'teacher' | 'isSlow'>;
  /** The key of the text for the pad's tool in hand. */
  padPrompt?: string;
}

function promptFor({ surroundings }: Game, sim: Sim): string {
  const plain = sim.definition.keys === 'plain';
  if (plain && sim.pending) return sim.pending === 'l' ? 'prompt_light' : 'prompt_color_note';
  if (plain && hasBlock(sim)) return 'prompt_selection';
  if (plain && sim.mode === 'notes') return 'prompt_pencil';
  if (surroundings.touch) return 'prompt_touch';
  return plain ? 'prompt_plain' : `prompt_${sim.mode}`;
}

/** What stands beside the board: news, a question, an explanation or a prompt. */
export function messageView(game: Game, sim: Sim, speakers: Speakers): Content {
  const { t, status, code } = game;
  const { feedback, kit, actions, padPrompt } = speakers;
  const started = status === 'started';
  const [news, bad] = status === 'paused' ? [''] : feedback.message(sim);
  let text = started && code.failed ? t('not_loaded') : news;
  if (actions.isSlow) text = t('thinking');
  const asked = started && kit?.question(sim, news);
  const long = asked || (!text && status !== 'paused' && actions.teacher?.panel(sim, actions.act));
  if (long) return long;
  return html`<div class="talk">
    <p
      class="message ${classNames({ bad, idle: !text })}"
      part="message"
      .textContent=${text || (started ? t(padPrompt ?? promptFor(game, sim)) : '')}
    ></p>
  </div>`;
}
