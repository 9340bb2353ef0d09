import { html } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { Action } from '../../kernel/screens/Screens.js';
import type { Ending } from '../../kernel/session/Recorder.js';
import { reopen } from '../../kernel/session/reopen.js';
import { Slicer } from '../../kernel/Slicer.js';
import { pruneReplays } from '../../kernel/store/ranking.js';
import { actionButtons, closeButton, resultActions } from '../../view/actions.js';
import { scorecard } from '../../view/late/result.js';
import { card, note, type Content } from '../../view/widgets.js';
import type { Feature } from '../Features.js';
import { bundleRecords, foldOldResults } from './compaction.js';
import { aboutText, askForRoom, savedGames, savedStyles } from './savedGames.js';
import { statisticsScreen, statisticsStyles } from './statisticsScreen.js';

function lastResult<G extends GameTypes>(shell: Shell<G>): Content {
  const { t, offers, recorder, preferences } = shell;
  const [finished] = offers.finished;
  if (!finished) return card('last-result', t('last_result'), closeButton(shell));
  const ending = reopen(recorder, finished);
  const about = [note(aboutText(t, preferences.textLang, finished)), html`<p>${shell.words(ending.result).title}</p>`];
  const first = [closeButton(shell), about, scorecard(shell, ending)];
  return card('last-result', t('last_result'), first, actionButtons(resultActions(shell, ending)));
}

const history: Feature = (shell, signal) => {
  const { t, game, page, store, results, session, screens, launcher } = shell;
  const compactor = new Slicer();
  /** The result that the statistics were opened from. */
  let detailed: Ending | undefined;

  /** Only the end of a game may also fold old results into totals. */
  function compact(mayFold: boolean): void {
    function* job() {
      yield* bundleRecords(store);
      if (mayFold) yield* foldOldResults(store, results.history, game.rules);
    }
    compactor.run(job(), { onDone: () => {}, onError: reportError });
  }

  function detailsAction(ending: Ending): Action {
    const run = () => {
      detailed = ending;
      screens.open('stats');
    };
    return { label: t('details'), part: 'stats-button', run, quiet: true };
  }

  screens.addStyles(statisticsStyles, savedStyles);
  screens.add('stats', () => statisticsScreen(shell, detailed));
  screens.add('saved', () => savedGames(shell));
  screens.add('last-result', () => lastResult(shell));
  screens.addTo('resultAction', detailsAction, signal);
  launcher.addGate({ pass: (request) => askForRoom(shell, request) }, signal);
  session.on('ended', ({ counts }) => counts && compact(true), signal);
  for (const type of ['claim', 'ended'] as const) session.on(type, () => pruneReplays(shell), signal);
  page.parts.add({
    hostUpdated: () => (detailed = screens.current === 'stats' ? detailed : undefined),
    hostDisconnected: () => compactor.cancel(),
  });
  pruneReplays(shell);
  compact(!!session.ending?.counts);
};

export default history;
