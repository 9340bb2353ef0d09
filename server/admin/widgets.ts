import { html, nothing, type TemplateResult } from 'lit';
import type { Api, RunAddress } from './api.js';

/** What a view is given. */
export interface Desk {
  api: Api;
  /** How many pages of its list to fetch. */
  pages: number;
  showMore(): void;
  /** Makes a change, says `done`, and fetches the view again. */
  change(work: Promise<void>, done: string): void;
  watch(run: RunAddress): void;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
const SECONDS_IN_A_MINUTE = 60;

export const dateText = (date: string): string => DATE.format(new Date(date));
export const numberText = (number: number): string => number.toLocaleString('en');

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / SECONDS_IN_A_MINUTE)}:${`${seconds % SECONDS_IN_A_MINUTE}`.padStart(2, '0')}`;
}

/** Every row has the same buttons, so `name` tells a screen reader whose this one is. */
export const action = (label: string, name: string, onClick: () => void, look = ''): TemplateResult =>
  html`<button type="button" class=${look} aria-label="${label}: ${name}" @click=${onClick}>${label}</button>`;

export const badge = (text: string, tone = ''): TemplateResult => html`<span class="badge ${tone}">${text}</span>`;

export const moreButton = (desk: Desk, hasMore: boolean) =>
  hasMore ? html`<button type="button" class="more" @click=${desk.showMore}>Show more</button>` : nothing;

export const listOr = (empty: string, items: TemplateResult[]): TemplateResult =>
  items.length
    ? html`<ul class="list">
        ${items}
      </ul>`
    : html`<p class="empty">${empty}</p>`;
