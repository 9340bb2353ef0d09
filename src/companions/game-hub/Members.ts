import { Emitter } from '../../shell/kernel/Emitter.js';
import { onAbort, windowOf, type Part } from '../../shell/kernel/page/host.js';
import { idIn, isGame } from '../GameLink.js';
import { Member } from './Member.js';
import { Namespaces } from './Namespaces.js';
import { inputOf, textOf } from './reading.js';
import { SCENES } from './view/scenes.js';

interface MembersEvents {
  /** The hub's children, or their attributes, have changed. */
  change: [];
  /** A member's game is defined. `signal` aborts when it, or the hub, leaves. */
  join: [member: Member, signal: AbortSignal];
}

/** Until it is defined, somebody else's game is known by its seed or its title. */
const hasCard = (element: Element): boolean =>
  element.localName in SCENES || isGame(element) || element.matches(':not(:defined,[for]):is([seed],[data-title])');

/** The games among a hub's children, which may be added, removed or defined at any time. */
export class Members extends Emitter<MembersEvents> implements Part {
  readonly namespaces: Namespaces;
  readonly #host: HTMLElement;
  readonly #known = new WeakMap<Element, Member>();
  readonly #ties = new Map<Member, AbortController>();
  readonly #awaited = new Set<string>();
  #all: Member[] = [];

  constructor(host: HTMLElement) {
    super();
    this.#host = host;
    this.namespaces = new Namespaces(
      () => this.#all,
      () => textOf(host, 'storage'),
    );
  }

  get all(): readonly Member[] {
    return this.#all;
  }

  /** Those that have a card. */
  get shown(): Member[] {
    return this.#all.filter(({ element }) => !element.hidden);
  }

  hostConnected(signal: AbortSignal): void {
    const observer = new MutationObserver(() => this.#find());
    observer.observe(this.#host, { subtree: true, childList: true, attributes: true });
    onAbort(signal, () => observer.disconnect());
    this.#host.addEventListener('game-stored', ({ target }) => this.#onStored(target as Element), { signal });
    this.#find();
  }

  hostDisconnected(): void {
    this.#tie();
  }

  #find(): void {
    const children = [...this.#host.children] as HTMLElement[];
    this.#all = children.filter(hasCard).map((element) => this.#memberFor(element));
    for (const member of this.#all) member.beside = [];
    for (const child of children) {
      if (!hasCard(child)) this.#ownerOf(child)?.beside.push(child);
      if (child.matches(':not(:defined)')) this.#awaitDefinition(child.localName);
    }
    this.namespaces.forget();
    this.#tie();
    this.emit('change');
  }

  #memberFor(element: HTMLElement): Member {
    if (!this.#known.has(element)) this.#known.set(element, new Member(element, this.namespaces));
    return this.#known.get(element)!;
  }

  #awaitDefinition(tag: string): void {
    if (this.#awaited.has(tag)) return;
    this.#awaited.add(tag);
    const { customElements } = windowOf(this.#host);
    void customElements.whenDefined(tag).then(() => this.#find());
  }

  #ownerOf(child: Element): Member | undefined {
    const id = idIn(inputOf(child, 'for'));
    const isBefore = ({ element }: Member) => element.compareDocumentPosition(child) & Node.DOCUMENT_POSITION_FOLLOWING;
    return this.#all.find(({ element }) => id && element.id === id) ?? this.#all.findLast(isBefore) ?? this.#all[0];
  }

  #tie(): void {
    const joined = this.#host.isConnected ? this.#all.filter(({ game }) => game) : [];
    for (const [member, tie] of this.#ties) {
      if (joined.includes(member)) continue;
      tie.abort();
      this.#ties.delete(member);
    }
    for (const member of joined.filter((each) => !this.#ties.has(each))) {
      const tie = new AbortController();
      this.#ties.set(member, tie);
      this.emit('join', member, tie.signal);
    }
  }

  #onStored(element: Element): void {
    this.namespaces.confirm(element, this.#known.get(element)?.storage);
  }
}
