import { html, nothing } from 'lit';
import { crest } from '../../../games/football-sim/clubs/crest.js';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import type { Content } from '../../../shell/view/widgets.js';
import type { Career } from '../play/Career.js';
import type { Matchday } from '../play/Matchday.js';

/** What lies over the tabs: the choice of a club, the question before a new start, or some matches by their ids. */
export type Sheet = 'clubs' | 'restart' | number[];

/** What every view is given. */
export interface Model {
  t: Translate;
  career: Career;
  matchday: Matchday;
  /** Without a sheet, closes the one that is open. */
  open(sheet?: Sheet): void;
}

const SHIRT = 'M13 5q7 6 14 0l12 8-4 9-5-2v20H10V20l-5 2-4-9z';
const COLLAR = 'M13 5q7 6 14 0l2.5 1.7q-9.5 9-19 0zM10 25h20v5H10z';

/** A club's crest, or else its shirt. */
export function emblem({ career }: Model, name: string | null): Content {
  const { names, entrants } = career.season.setup;
  if (!name) return nothing;
  const { crest: own, colors } = entrants[names.indexOf(name)].sheet;
  if (own) return crest(own, colors);
  return html`<svg class="crest" part="crest" viewBox="0 0 40 44" aria-hidden="true">
    <path d=${SHIRT} fill=${colors[0]} />
    <path d=${COLLAR} fill=${colors[1]} stroke="none" />
  </svg>`;
}

/** A club's name beside its emblem. `unknown` stands for a side that has yet to come through. */
export function team(model: Model, name: string | null, unknown = model.t('undecided')): Content {
  if (!name) return html`<span class="team unknown"><span .textContent=${unknown}></span></span>`;
  const isOwn = name === model.career.saved.club;
  return html`<span class="team ${isOwn ? 'own' : ''}"
    >${emblem(model, name)}<span translate="no" title=${name} .textContent=${name}></span
    >${isOwn ? html`<span class="unseen">(${model.t('your_club')})</span>` : nothing}</span
  >`;
}

/** A short heading that a screen reader hears in full. */
export const heading = (t: Translate, key: string, look = ''): Content =>
  html`<th scope="col" class=${look} title=${t(key)}>
    <span aria-hidden="true">${t(`${key}_short`)}</span><span class="unseen">${t(key)}</span>
  </th>`;

export const figure = (value: number | string, look = ''): Content =>
  html`<td class=${look} translate="no" .textContent=${`${value}`}></td>`;
