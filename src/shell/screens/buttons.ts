// Buttons that several screens have.
import { html } from 'lit';
import type { GameTypes } from '../../core/types.js';
import { dateText } from '../locales/text.js';
import type { GameModel } from '../model.js';
import type { SavedRun } from '../storage/savedRuns.js';
import { raceBestButton } from './challenge.js';
import { button, ICONS, type Content } from './widgets.js';

export const closeButton = <G extends GameTypes>({ t, commands }: GameModel<G>): Content =>
  button(t('close'), () => commands.back(), { look: 'icon corner', icon: ICONS.close });

/** Another day's daily is labelled with its date. */
function continueLabel<G extends GameTypes>({ t, calendar, preferences }: GameModel<G>, { record }: SavedRun): string {
  const { daily, seed } = record.run;
  if (!daily || seed === calendar.day) return t('continue');
  return t('continue_day', { date: dateText(`${seed}`, preferences.textLang, { day: 'numeric', month: 'short' }) });
}

/** The button that starts a run, with Continue if there is a run to go on with, and the way back to one that was quit. */
export function startButtons<G extends GameTypes>(game: GameModel<G>, label: string, onStart: () => unknown): Content {
  const { t, offers, launcher } = game;
  const { resumable, leading, quitRun } = offers;
  const primary = game.races.leading ? '' : 'primary';
  const start = button(offers.isSecondTry ? t('second_try') : label, onStart, {
    look: leading || offers.isSecondTry ? '' : primary,
    part: 'start-button',
  });
  const goOn =
    resumable &&
    button(continueLabel(game, resumable), () => launcher.continue(resumable), {
      look: leading ? primary : '',
      part: 'continue-button',
    });
  const takeBack = quitRun && button(t('take_back'), () => launcher.takeBack(quitRun), { part: 'take-back-button' });
  return leading ? [goOn, start, takeBack] : [start, goOn, takeBack];
}

export const statisticsLink = <G extends GameTypes>({ t, commands }: GameModel<G>): Content =>
  button(t('my_statistics'), () => commands.openScreen('stats'), { look: 'link', part: 'stats-button' });

/** The way from the start screen to what the player has stored. */
export function recordLinks<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, offers, commands } = game;
  const { listed, resumable, quitRun, finished, done } = offers;
  const link = (screen: string, label: string) =>
    button(label, () => commands.openScreen(screen), { look: 'link', part: `${screen}-button` });
  const hasMore = listed.some(({ name }) => name !== resumable?.name && name !== quitRun?.name);
  const links = [
    raceBestButton(game),
    hasMore && link('saved', t('saved_count', { count: listed.length })),
    finished.length > 0 && finished[0].record.run.id !== done?.run && link('last-result', t('last_result')),
    statisticsLink(game),
  ].filter(Boolean);
  return html`<div class="row record-links">${links}</div>`;
}

export interface Confirmation {
  /** Tells this question from the screen's others. */
  id: string;
  label: string;
  question: string;
  /** For the trigger and then for the button that confirms. */
  part: string;
  onConfirm(): void;
  /** What stands beside the trigger until it is pressed. */
  beside?: Content;
  disabled?: boolean;
}

/** A button that destroys something, after a question. The answer appears beside it, and Cancel takes its own place. */
export function confirmation<G extends GameTypes>({ t, commands, question }: GameModel<G>, ask: Confirmation): Content {
  const { id, part, disabled } = ask;
  const confirm = () => {
    commands.back();
    ask.onConfirm();
  };
  const [left, right] =
    question === id
      ? [
          button(ask.question, confirm, { look: 'risky', part }),
          button(t('cancel'), () => commands.back(), { part: 'cancel-button' }),
        ]
      : [ask.beside ?? html`<span></span>`, button(ask.label, () => commands.ask(id), { part, disabled })];
  return html`<div class="confirmation">${left}${right}</div>`;
}
