import { html } from 'lit';
import { refuse, type InputError } from '../../../core/InputError.js';
import { MEGABYTE } from '../../../core/limits.js';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { asInputError } from '../../kernel/options/Inputs.js';
import { windowOf } from '../../kernel/page/host.js';
import { ORDER } from '../../kernel/screens/Screens.js';
import { button, type Content } from '../../view/widgets.js';
import type { Feature } from '../Features.js';
import { DATA_FIELD, MAX_EXPORT_MB, NO_ROOM } from './importData.js';
import { exportSite, importText, mergePending } from './site.js';

/** What the player is told of a file that was refused. The developer's message goes in `game-error`. */
const FAULT_TEXTS: Record<string, string> = {
  [NO_ROOM]: 'import_no_room',
  'future-format': 'import_newer',
  'wrong-game': 'import_other_game',
};

function download<G extends GameTypes>(shell: Shell<G>): void {
  const { host, calendar, autosave } = shell;
  autosave.flush();
  const link = host.ownerDocument.createElement('a');
  link.href = URL.createObjectURL(new Blob([exportSite(shell, calendar)], { type: 'application/json' }));
  link.download = `${['games', windowOf(host).location.hostname, calendar.today].filter(Boolean).join('-')}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

function chooseFile(host: HTMLElement, onChosen: (file: File) => unknown): void {
  const input = host.ownerDocument.createElement('input');
  input.type = 'file';
  input.accept = '.json,application/json';
  input.addEventListener('change', () => onChosen(input.files![0]));
  input.click();
}

const transfer: Feature = (shell, signal) => {
  const { t, host, page, calendar, screens, session } = shell;
  /** What came of the file that the player last chose. */
  let notice: { fault?: InputError } | undefined;

  /** Resolves to the fault, having reported it, if the text is refused. */
  async function merge(read: () => unknown): Promise<InputError | undefined> {
    try {
      const stores = importText(shell, calendar, await read());
      // Other games on this page hear of it as they would from another tab.
      for (const { prefix } of stores.filter((store) => store !== shell.store)) {
        windowOf(host).dispatchEvent(new StorageEvent('storage', { key: prefix }));
      }
      session.lowerStanding();
      return undefined;
    } catch (error) {
      const fault = asInputError(error, DATA_FIELD);
      page.reportError(fault);
      return fault;
    } finally {
      page.requestUpdate();
    }
  }

  async function importFile(file: File): Promise<void> {
    const tooLarge = () => refuse(DATA_FIELD, `is larger than the limit of ${MAX_EXPORT_MB} MB`);
    notice = { fault: await merge(() => (file.size > MAX_EXPORT_MB * MEGABYTE ? tooLarge() : file.text())) };
    page.requestUpdate();
  }

  function buttons(): Content {
    const fault = notice?.fault;
    const done = t(notice ? 'imported' : 'transfer_about');
    const text = fault ? `${t(FAULT_TEXTS[fault.code] ?? 'import_unreadable')} ${t('not_imported')}` : done;
    return html`<div class="row">
        ${button(t('export'), () => download(shell), { part: 'export-button' })}
        ${button(t('import'), () => chooseFile(host, importFile), { part: 'import-button' })}
      </div>
      <p class=${fault ? 'error' : 'note'} role="status">${text}</p>`;
  }

  screens.addTo('records', buttons, signal, ORDER.last);
  page.parts.add({ hostUpdate: () => session.status === 'waiting' && mergePending(shell) });
  return { importData: async (text) => !(await merge(() => text)) };
};

export default transfer;
