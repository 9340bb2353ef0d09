import { html, nothing } from 'lit';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { stars } from '../../../shell/view/figures.js';
import { icon, type Content } from '../../../shell/view/widgets.js';
import { levelOf, nextOf, type Card } from '../cards.js';
import type { Member } from '../Member.js';
import { sceneOf } from './scenes.js';

const FLAME = 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2-5l2 3c2-3 3-7 3-11z';
const TICK = 'M4 13l5 5L20 6';

/** The most cards in a row, at a middling and at a full width. */
const MOST = { inMiddlingRow: 3, inRow: 4 };

export const streakBadge = (t: Translate, count: number): Content =>
  count
    ? html`<span class="streak" part="streak"
        >${icon(FLAME)}<span .textContent=${t('hub_streak', { count })}></span
      ></span>`
    : nothing;

function tile(t: Translate, card: Card, isNext: boolean, onOpen: () => void): Content {
  const { member, title, about, state, today, result, words, streak } = card;
  const rating = result?.rating;
  const badge = html`<span class="state">${result && icon(TICK)}<span .textContent=${t(`hub_${state}`)}></span></span>`;
  const cue = html`<span class="cue" .textContent=${t(state === 'begun' ? 'hub_continue' : 'hub_play')}></span>`;
  return html`<li>
    <button type="button" class="tile ${state} ${isNext ? 'next' : ''}" part="button card ${state}" @click=${onOpen}>
      <span class="words">
        <b .textContent=${title}></b>
        <span class="about" part=${result ? 'result' : nothing} .textContent=${result ? words : about}></span>
        <span class="foot">
          ${streakBadge(t, streak)}${result ? rating && stars(rating.stars, t('hub_stars', { count: rating.stars })) : cue}
        </span>
      </span>
      <span class="art ${levelOf(member) ?? ''}" part="art"
        >${sceneOf(member.element.localName)}${today ? badge : nothing}</span
      >
    </button>
  </li>`;
}

/** Rows are as even as they can be: six cards stand three and three, and not four and two. */
const columnsFor = (count: number, most: number): number => Math.ceil(count / Math.ceil(count / most));

export function cardList(t: Translate, cards: readonly Card[], onOpen: (member: Member) => void): Content {
  const { length } = cards;
  const next = nextOf(cards);
  const columns = `--_middling:${columnsFor(length, MOST.inMiddlingRow)};--_wide:${columnsFor(length, MOST.inRow)}`;
  return html`<ul .style=${columns}>
    ${cards.map((card) => tile(t, card, card === next, () => onOpen(card.member)))}
  </ul>`;
}
