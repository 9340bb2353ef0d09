import { html, nothing } from 'lit';
import { button, classNames, type Content, type Shell } from '../../../shell/index.js';
import { hasBlock } from '../engine/board.js';
import type { Sim, SudokuTypes } from '../engine/types.js';
import type { Actions } from '../Actions.js';
import type { KeysOffer } from '../KeysOffer.js';
import type { Feedback } from './Feedback.js';

type Game = Shell<SudokuTypes>;

/** Those who may have something to say. */
export interface Speakers {
  feedback: Pick<Feedback, 'message'>;
  offer: Pick<KeysOffer, 'isUp' | 'accept' | 'decline'>;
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

/** The buttons that answer a question. */
function answers({ t }: Game, { asking }: Sim, { offer, actions }: Speakers): Content[] {
  const answer = (name: string, onClick: () => unknown, look = '') =>
    button(t(name), onClick, { look, part: 'answer-button' });
  if (asking) {
    const cancel = () => actions.act({ kind: 'key', key: 'Escape' });
    const take = () => actions.act({ kind: 'command', name: asking });
    return [answer('keep_playing', cancel, 'primary'), answer('take_last_hint', take)];
  }
  if (!offer.isUp) return [];
  return [answer('keys_plain', () => offer.accept(), 'primary'), answer('keep_vim', () => offer.decline())];
}

/** What stands beside the board: news, a question, an explanation or a prompt. */
export function messageView(game: Game, sim: Sim, speakers: Speakers): Content {
  const { t, status } = game;
  const { feedback, offer, actions, padPrompt } = speakers;
  const started = status === 'started';
  const [news, bad] = status === 'paused' ? [''] : feedback.message(sim);
  let text = offer.isUp ? t('offer_plain') : news;
  if (actions.isSlow) text = t('thinking');
  const explanation = !text && status !== 'paused' && actions.teacher?.panel(sim, actions.act);
  if (explanation) return explanation;
  const buttons = started ? answers(game, sim, speakers) : [];
  return html`<div class="talk ${buttons.length ? 'long' : ''}">
    <p
      class="message ${classNames({ bad, idle: !text })}"
      part="message"
      tabindex=${buttons.length ? 0 : nothing}
      .textContent=${text || (started ? t(padPrompt ?? promptFor(game, sim)) : '')}
    ></p>
    ${buttons.length ? html`<div class="answers">${buttons}</div>` : nothing}
  </div>`;
}
