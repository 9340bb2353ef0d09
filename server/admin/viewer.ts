import { html, render } from 'lit';
import type { Api, RunAddress } from './api.js';

type Game = HTMLElement & { watch(replay: object): Promise<boolean> };

const GAMES_SCRIPT = new URL('games.js', import.meta.url).href;

function download(replay: object, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

/** Plays a row's run in its own game, in a dialog. The server has only the rules of a kit game, so that run is saved. */
export async function watchRun(api: Api, { board, date, id, name }: RunAddress): Promise<void> {
  const [replay] = await Promise.all([
    api.call<{ game: string }>(`boards/${board}/days/${date}/rows/${id}/replay`),
    import(GAMES_SCRIPT),
  ]);
  if (!customElements.get(replay.game)) return download(replay, `${board}-${date}-${id}.json`);
  if (document.querySelector('dialog')) return;
  const game = Object.assign(document.createElement(replay.game), {
    storage: 'off',
    theme: 'auto',
  }) as HTMLElement as Game;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.ariaLabel = `The run of ${name}`;
  dialog.addEventListener('close', () => dialog.remove());
  game.addEventListener('game-status', ({ detail }) => detail.previous === 'replaying' && dialog.close());
  render(
    html`<div class="title">
        <h2><bdi>${name}</bdi> <small>${board}, ${date}</small></h2>
        <button type="button" @click=${() => dialog.close()}>Close</button>
      </div>
      ${game}`,
    dialog,
  );
  dialog.showModal();
  if (await game.watch(replay)) game.focus();
}
