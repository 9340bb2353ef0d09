import { html, nothing } from 'lit';
import { button, classNames, type Content, type Shell } from '../../../shell/index.js';
import { hasBlock } from '../engine/board.js';
import type { PadCommand, Sim, SudokuTypes } from '../engine/types.js';
import type { KeysOffer } from '../KeysOffer.js';
import type { Feedback } from './Feedback.js';

type Game = Shell<SudokuTypes>;
type Offer = Pick<KeysOffer, 'isUp' | 'accept' | 'decline'>;

function promptFor({ surroundings }: Game, sim: Sim): string {
  const plain = sim.definition.keys === 'plain';
  if (plain && hasBlock(sim)) return 'prompt_selection';
  if (plain && sim.mode === 'notes') return 'prompt_pencil';
  if (surroundings.touch) return 'prompt_touch';
  return plain ? 'prompt_plain' : `prompt_${sim.mode}`;
}

/** The buttons that answer what is being said. */
function answers({ t, commands }: Game, sim: Sim, offer: Offer): Content[] {
  const answer = (name: string, onClick: () => unknown, look = '') =>
    button(t(name), onClick, { look, part: 'answer-button' });
  const command = (name: PadCommand) => () => commands.act({ kind: 'command', name });
  if (sim.asking) {
    const cancel = () => commands.act({ kind: 'key', key: 'Escape' });
    return [answer('keep_playing', cancel, 'primary'), answer('take_last_hint', command(sim.asking))];
  }
  if (offer.isUp)
    return [answer('keys_plain', () => offer.accept(), 'primary'), answer('keep_vim', () => offer.decline())];
  return sim.explanation && sim.features.appliesSteps ? [answer('apply', command('apply'), 'primary')] : [];
}

/** The line beside the board: news, a question or a prompt. */
export function messageView(game: Game, sim: Sim, feedback: Pick<Feedback, 'message'>, offer: Offer): Content {
  const { t, status } = game;
  const started = status === 'started';
  const [news, bad] = status === 'paused' ? [''] : feedback.message(sim);
  const text = offer.isUp ? t('offer_plain') : news;
  const buttons = started ? answers(game, sim, offer) : [];
  const mayScroll = buttons.length > 0 || !!sim.explanation;
  return html`<div class="talk">
    <p
      class="message ${classNames({ bad, idle: !text })}"
      part="message"
      tabindex=${mayScroll ? 0 : nothing}
      .textContent=${text || (started ? t(promptFor(game, sim)) : '')}
    ></p>
    ${buttons.length ? html`<div class="answers">${buttons}</div>` : nothing}
  </div>`;
}
