// The owner's page: asks for the key, and shows the view that the address names.
import { html, nothing, render, type TemplateResult } from 'lit';
import { Api, WrongKey, type Names } from './api.js';
import { daysView, dayView } from './days.js';
import { hiddenView, namesView } from './lists.js';
import { watchRun } from './viewer.js';
import type { Desk } from './widgets.js';

const STORED_KEY = 'arcade-elements-leaderboard:owner-key';
const TABS = { days: 'Days', names: 'Names', hidden: 'Hidden' };

let key = sessionStorage.getItem(STORED_KEY);
let pages = 1;
let view: TemplateResult | undefined;
let flaggedCount = 0;
let notice: { text: string; isError?: boolean } | undefined;
/** Of two loads that overlap, only the later is shown. */
let latestLoad = 0;

const route = () => (location.hash.slice(1) || 'days').split('/');

function fetchView(desk: Desk): Promise<TemplateResult> {
  const [tab, board, date] = route();
  if (tab === 'names') return namesView(desk);
  if (tab === 'hidden') return hiddenView(desk);
  return date ? dayView(desk, encodeURIComponent(board), encodeURIComponent(date)) : daysView(desk);
}

function report(error: unknown): void {
  if (error instanceof WrongKey) setKey(null);
  notice = { text: error instanceof Error ? error.message : `${error}`, isError: true };
  draw();
}

function deskFor(api: Api): Desk {
  return {
    api,
    pages,
    showMore() {
      pages++;
      void load();
    },
    change: (work, done) => void work.then(() => (notice = { text: done }), report).then(load),
    watch: (run) => void watchRun(api, run).catch(report),
  };
}

async function load(): Promise<void> {
  if (!key) return draw();
  const api = new Api(key);
  const thisLoad = ++latestLoad;
  try {
    const [fetched, flagged] = await Promise.all([fetchView(deskFor(api)), api.call<Names>('names/flagged')]);
    if (thisLoad !== latestLoad) return;
    view = fetched;
    flaggedCount = flagged.players.length + flagged.leagues.length;
    draw();
  } catch (error) {
    if (thisLoad === latestLoad) report(error);
  }
}

function setKey(given: string | null): void {
  key = given;
  view = undefined;
  latestLoad++;
  if (given) sessionStorage.setItem(STORED_KEY, given);
  else sessionStorage.removeItem(STORED_KEY);
}

function open(): void {
  pages = 1;
  notice = undefined;
  void load();
}

function signIn(event: SubmitEvent): void {
  event.preventDefault();
  setKey(document.querySelector('input')!.value.trim());
  open();
}

function signOut(): void {
  setKey(null);
  open();
}

const renderSignIn = () =>
  html`<form class="sign-in" @submit=${signIn}>
    <h1>Sign in</h1>
    <label for="key">The owner’s key</label>
    <input id="key" type="password" autocomplete="current-password" required aria-describedby="hint" />
    <p id="hint">On the server, <code>npx arcade-elements-leaderboard owner-key</code> prints it.</p>
    <button class="primary">Sign in</button>
  </form>`;

const renderTab = ([tab, title]: [string, string]) =>
  html`<a href="#${tab}" aria-current=${route()[0] === tab ? 'page' : nothing}>
    ${title} ${tab === 'names' && flaggedCount ? html`<span class="count">${flaggedCount}</span>` : nothing}
  </a>`;

const renderNav = () =>
  html`<nav>${Object.entries(TABS).map(renderTab)}</nav>
    <button type="button" @click=${signOut}>Sign out</button>`;

function draw(): void {
  render(
    html`<header>
        <span class="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 11h6v10H2zM9 4h6v17H9zM16 14h6v7h-6z" /></svg>
          Leaderboard
        </span>
        ${key ? renderNav() : nothing}
      </header>
      <main>
        ${key ? view : renderSignIn()}
        <p class="notice ${notice?.isError ? 'bad' : ''}" role="status" .textContent=${notice?.text ?? ''}></p>
      </main>`,
    document.body,
  );
  // The button that had the focus may have gone with its row.
  if (document.activeElement === document.body) {
    document.querySelector<HTMLElement>('input, h1[tabindex]')?.focus({ preventScroll: true });
  }
}

/** The second half of a double click would undo the first, or land on the row that has moved up. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('.actions')) event.stopPropagation();
}

addEventListener('hashchange', open);
addEventListener('click', ignoreSecondClick, { capture: true });
open();
