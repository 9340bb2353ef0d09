import { windowOf, type Host, type Part } from '../../shell/kernel/page/host.js';
import { EchoGuard } from './EchoGuard.js';
import type { Member } from './Member.js';
import type { Members } from './Members.js';

/** The names in an address's fragment, each with whether it has a value: `#easy?vim-sudoku=…`. */
function namesIn(hash: string): Map<string, boolean> {
  const parts = hash.replace(/%3D/gi, '=').split(/[#?&]|%26|%3F/i);
  return new Map(parts.map((part) => [part.split('=')[0], part.includes('=')]));
}

/** Which game of a hub is open, the ways to and from it, and where the focus goes on each. */
export class Visit implements Part {
  readonly #host: Host;
  readonly #members: Members;
  readonly #guard: EchoGuard;
  #open?: Member;
  /** What is to have the focus after the next render: the open game, a card, or the heading. */
  #focusNext?: Member | 'heading';
  /** The view has changed by a press or a link, and is to be brought into sight. */
  #hasMoved = false;
  /** The address has not been followed yet. It may name a game that the parser has still to reach. */
  #addressIsNew = true;
  /** The tag whose challenge link is in the address, until one of its twins has taken it up. */
  #challenged?: string;
  /** The board that an invitation is for, until it has been shown. */
  #invited?: Element;

  constructor(host: Host, members: Members) {
    this.#host = host;
    this.#members = members;
    this.#guard = new EchoGuard(host);
  }

  get open(): Member | undefined {
    return this.#open;
  }

  /** At the player's press. With no game, the cards are shown. */
  go(member: Member | undefined, focus: Member | 'heading' | undefined = member ?? this.#open): void {
    this.#challenged = undefined;
    this.#addressIsNew = false;
    this.#guard.arm();
    this.#focusNext = focus;
    this.#hasMoved = true;
    this.#show(member);
  }

  /** Twins share a tag, and with it a challenge link, which suits only one of them. */
  onGameUpdated(member: Member): void {
    if (member.element.localName !== this.#challenged) return;
    const actions = member.shell!.screens.additionsTo('startAction').map((action) => action());
    if (!actions.some((action) => action && action.part === 'challenge-button')) return;
    this.#challenged = undefined;
    this.#show(member);
  }

  hostConnected(signal: AbortSignal): void {
    this.#guard.hostConnected(signal);
    const onHashChange = () => {
      this.#addressIsNew = true;
      this.#host.requestUpdate();
    };
    windowOf(this.#host).addEventListener('hashchange', onHashChange, { signal });
  }

  hostUpdate(): void {
    if (this.#open && !this.#members.shown.includes(this.#open)) this.#show(undefined);
    if (this.#addressIsNew) this.#followAddress();
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const open = this.#open;
    const [stage, beside] = root.querySelectorAll('slot');
    stage?.assign(...(open ? [open.element] : []));
    beside?.assign(...(open?.beside ?? []));
    if (this.#hasMoved) root.querySelector('.play, .cards')?.scrollIntoView({ block: 'nearest' });
    this.#hasMoved = false;
    if (open?.game && this.#invited?.matches(':defined')) {
      this.#invited.scrollIntoView({ block: 'nearest' });
      this.#invited = undefined;
    }

    const target = this.#focusNext;
    this.#focusNext = undefined;
    if (!target) return;
    const cards = root.querySelectorAll<HTMLElement>('.tile');
    const card = target === 'heading' ? undefined : cards[this.#members.shown.indexOf(target)];
    (open?.game ?? card ?? root.querySelector('h2'))?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  }

  /** A game that had to be fetched takes the focus from the heading that has held it meanwhile. */
  onJoined(member: Member): void {
    if (member === this.#open && this.#host.shadowRoot?.activeElement?.localName === 'h2') this.#focusNext = member;
  }

  #followAddress(): void {
    const { shown } = this.#members;
    const names = namesIn(windowOf(this.#host).location.hash);
    const invited = names.get('league') ? [this.#open, ...shown].find((member) => member?.board) : undefined;
    const challenged = shown.find(({ element }) => names.get(element.localName));
    const named =
      shown.find(({ element }) => element.id && names.has(element.id)) ??
      shown.find(({ element }) => names.has(element.localName));
    const member = invited ?? challenged ?? named;
    if (!member) return;
    this.#addressIsNew = false;
    this.#hasMoved = true;
    this.#show(member);
    this.#invited = invited?.board;
    this.#challenged = invited ? undefined : challenged?.element.localName;
  }

  #show(member: Member | undefined): void {
    if (member === this.#open) return;
    if (this.#open) leave(this.#open);
    this.#open = member;
    this.#invited = undefined;
    // A card stands for today, whichever day the archive opened last.
    const { day, today } = member?.shell?.calendar ?? {};
    if (day && day !== today) member!.game!.openDay(today!);
    this.#host.requestUpdate();
  }
}

/** Nothing may run, or start, out of sight. */
function leave({ game, shell }: Member): void {
  if (!game || !shell) return;
  if (shell.page.isFullscreen) void shell.features.call('toggleFullscreen');
  if (shell.launcher.busy) shell.session.quit('api', true);
  game.stopWatching();
  game.pause();
}
