// The buttons that save the player's data as a file, and merge such a file.
import { html } from 'lit';
import { messageOf, refuse } from '../../core/InputError.js';
import { MAX_SAVE_MB, MEGABYTE } from '../../core/limits.js';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { asInputError } from '../start/Inputs.js';
import { button, type Content } from './widgets.js';

/** By game: what came of the file that the player last chose. */
const notices = new WeakMap<object, { text: string; isError: boolean }>();

function download<G extends GameTypes>({ host, record, calendar, tag }: GameModel<G>): void {
  const link = host.ownerDocument.createElement('a');
  link.href = URL.createObjectURL(new Blob([record.export()], { type: 'application/json' }));
  link.download = `${tag}-${calendar.today}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

async function importFile<G extends GameTypes>(game: GameModel<G>, file: File): Promise<void> {
  const { t, host, record, reportError } = game;
  let fault: unknown;
  try {
    if (file.size > MAX_SAVE_MB * MEGABYTE) refuse('data', `is larger than the limit of ${MAX_SAVE_MB} MB`);
    fault = await record.import(await file.text());
  } catch (error) {
    fault = error;
    reportError(asInputError(error, 'data'));
  }
  notices.set(game, { text: fault ? `${t('not_imported')} ${messageOf(fault)}` : t('imported'), isError: !!fault });
  host.requestUpdate();
}

function chooseFile<G extends GameTypes>(game: GameModel<G>): void {
  const input = game.host.ownerDocument.createElement('input');
  input.type = 'file';
  input.accept = '.json,application/json';
  input.addEventListener('change', () => void importFile(game, input.files![0]));
  input.click();
}

export function transferButtons<G extends GameTypes>(game: GameModel<G>): Content {
  const { t } = game;
  const notice = notices.get(game);
  return html`<div class="row">
      ${button(t('export'), () => download(game), { part: 'export-button' })}
      ${button(t('import'), () => chooseFile(game), { part: 'import-button' })}
    </div>
    <p class=${notice?.isError ? 'error' : 'note'} role="status">${notice?.text ?? t('transfer_about')}</p>`;
}
