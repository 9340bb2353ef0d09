import { html, nothing } from 'lit';
import { button, ICONS, type Content } from '../../../shell/view/widgets.js';
import type { Invitation, League } from '../service/api.js';
import type { Leagues } from '../service/Leagues.js';
import { isName, nameText, renderField, renderName } from './fields.js';
import { addressOf, dropInvite } from './invitations.js';
import type { Panel, Sheet } from './Panel.js';

const OPENER = { opener: 'leagues-button' };

export const leagueName = ({ t }: Panel, league: Invitation | League): string =>
  nameText(t, league, 'board_league_stand_in');

/** The screens on which a player chooses, founds, joins, runs and leaves their leagues. */
export class LeagueSheets {
  readonly #panel: Panel;
  readonly #leagues: Leagues;
  readonly #page: Document;
  #invitation?: Sheet;

  constructor(panel: Panel, leagues: Leagues, page: Document) {
    this.#panel = panel;
    this.#leagues = leagues;
    this.#page = page;
  }

  openList(): void {
    this.#showList();
    void this.#panel.attempt(() => this.#leagues.refresh());
  }

  /** Nobody joins without confirming. A player who has given no name is asked for one, which joining takes. */
  openInvitation(invite: string, needsName: () => boolean): void {
    const panel = this.#panel;
    const { t } = panel;
    let league: Invitation | undefined;
    const close = () => {
      dropInvite(this.#page);
      panel.close();
      this.#leagues.announce();
    };
    const join = () => panel.attempt(() => this.#leagues.join(invite).then(close));
    const renderJoin = () =>
      html`<div class="buttons">
        ${button(t('board_join'), join, { look: 'primary', part: 'confirm-button' })}
        ${button(t('board_cancel'), close, { part: 'cancel-button' })}
      </div>`;
    const renderNameAndJoin = () =>
      renderField({
        name: 'name',
        label: t('board_ask_name'),
        autocomplete: 'nickname',
        submit: t('board_join'),
        confirms: true,
        onSubmit: (name) => (isName(name) ? join() : panel.setError('board_bad_name')),
        cancel: { label: t('board_cancel'), run: close },
      });
    const body = () =>
      league &&
      html`<p .textContent=${t('board_invited', { name: leagueName(panel, league) })}></p>
        ${needsName() ? renderNameAndJoin() : renderJoin()}`;
    this.#invitation = { title: () => t('board_invitation'), body, back: close };
    panel.open(this.#invitation, OPENER);
    void panel.attempt(async () => {
      league = await this.#leagues.preview(invite);
      if (!league.joined) return;
      this.#leagues.choose(league.id);
      close();
    });
  }

  withdrawInvitation(): void {
    if (this.#panel.isShowing(this.#invitation)) this.#panel.dismiss();
  }

  #showList(): void {
    const panel = this.#panel;
    const leagues = this.#leagues;
    const { t } = panel;
    const choice = (label: string, id?: string) => {
      const choose = () => {
        leagues.choose(id);
        panel.close();
      };
      return button(label, choose, { pressed: leagues.chosen?.id === id });
    };
    const renderLeague = (league: League) => {
      const name = leagueName(panel, league);
      const manage = () => panel.attempt(() => this.#openLeague(league));
      const label = t('board_manage', { name });
      return html`<li>
        ${choice(name, league.id)}
        <button type="button" class="link" part="button" title=${label} @click=${manage}>${t('board_members')}</button>
      </li>`;
    };
    const create = (name: string) => panel.attempt(async () => this.#openLeague(await leagues.create(name)));
    const body = () => [
      leagues.all.length
        ? html`<ul class="leagues">
            <li>${choice(t('board_everybody'))}</li>
            ${leagues.all.map(renderLeague)}
          </ul>`
        : html`<p class="note" .textContent=${t('board_leagues_about')}></p>`,
      renderField({ name: 'league', label: t('board_ask_league'), submit: t('board_create'), onSubmit: create }),
    ];
    panel.open({ title: () => t('board_leagues'), body }, OPENER);
  }

  async #openLeague({ id }: League): Promise<void> {
    const panel = this.#panel;
    const { t } = panel;
    const league = await this.#leagues.read(id);
    const link = addressOf(this.#page, league.invite);
    let isCopied = false;
    const copy = async () => {
      isCopied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      // Where the clipboard is refused, the link is left selected for the player to copy.
      await panel.focus(isCopied ? '.copy' : '#link');
    };
    // Closing the device's sheet without sharing rejects.
    const share = () => navigator.share({ title: league.name, url: link }).catch(() => {});
    const select = ({ target }: FocusEvent) => (target as HTMLInputElement).select();
    const body = () =>
      html`${league.pending ? html`<p class="note" .textContent=${t('board_pending')}></p>` : nothing}
        <div class="field">
          <label for="link" .textContent=${t('board_invite_link')}></label>
          <input id="link" readonly .value=${link} @focus=${select} />
          ${button(t(isCopied ? 'board_copied_link' : 'board_copy'), copy, { look: 'copy' })}
        </div>
        ${'share' in navigator ? button(t('board_share'), share, { look: 'primary' }) : nothing}
        ${this.#renderMembers(league)} ${this.#renderLinks(league)}`;
    panel.open({ title: () => leagueName(panel, league), body });
  }

  #renderMembers(league: League): Content {
    const { t } = this.#panel;
    const renderMember = (member: NonNullable<League['members']>[number]) => {
      const title = t('board_remove', { name: nameText(t, member) });
      const remove = () =>
        this.#panel.confirm({ title, text: t('board_confirm_remove'), yes: t('board_remove_yes') }, () =>
          this.#leagues.remove(league, member.id).then(() => this.#openLeague(league)),
        );
      const options = { look: 'icon', icon: ICONS.close };
      return html`<li>
        ${renderName(t, member)}${league.founder && !member.you ? button(title, remove, options) : nothing}
      </li>`;
    };
    return html`<ul class="members" aria-label=${t('board_members')}>
      ${league.members?.map(renderMember)}
    </ul>`;
  }

  #renderLinks(league: League): Content {
    const panel = this.#panel;
    const leagues = this.#leagues;
    const { t } = panel;
    const reopen = () => this.#openLeague(league);
    const asking = (key: string, work: () => Promise<unknown>) => {
      const question = { title: t(`board_${key}`), text: t(`board_confirm_${key}`), yes: t(`board_${key}`) };
      return button(question.title, () => panel.confirm(question, work), { look: 'link' });
    };
    const forFounder = [
      button(t('board_rename_league'), () => this.#openRename(league), { look: 'link' }),
      asking('new_link', () => leagues.replaceInvite(league).then(reopen)),
    ];
    return html`<div class="links">
      ${league.founder ? forFounder : nothing}
      ${asking('leave', () => leagues.remove(league, 'me').then(() => this.#showList()))}
    </div>`;
  }

  #openRename(league: League): void {
    const panel = this.#panel;
    const { t } = panel;
    const back = () => void this.#openLeague(league).catch(() => this.#showList());
    const onSubmit = (name: string) => panel.attempt(() => this.#leagues.rename(league, name).then(back));
    const field = { name: 'league', label: t('board_name'), value: league.name, submit: t('board_save'), onSubmit };
    const body = () => renderField({ ...field, cancel: { label: t('board_cancel'), run: back } });
    panel.open({ title: () => t('board_rename_league'), body, back }, { focus: 'input' });
  }
}
