import type { Content, Shell } from '../../shell/index.js';
import type { Aid, Sim, SudokuAction, SudokuTypes } from './engine/types.js';
import { KeysOffer } from './KeysOffer.js';
import { toolsEn } from './locales/tools.en.js';
import { runCommand, type RequestContext } from './requests.js';
import { answerStyles, question } from './view/answers.js';
import type { Feedback } from './view/Feedback.js';

const AID_KEYS = { hint: 'H', explain: 'K' };

export interface KitContext extends RequestContext {
  feedback: Pick<Feedback, 'tell' | 'whatNext'>;
  /** Plays an action of the player's. */
  act(action: SudokuAction): unknown;
  /** Goes on with plain keys, and then calls back. */
  switchKeys(then: () => void): void;
}

/** One element's side of the rules' tools: their texts, their questions, and what their commands do on the page. */
export class Kit {
  readonly keysOffer: KeysOffer;
  readonly #shell: Shell<SudokuTypes>;
  readonly #context: KitContext;

  constructor(context: KitContext) {
    const { shell, feedback, switchKeys } = context;
    this.#shell = shell;
    this.#context = context;
    this.keysOffer = new KeysOffer(shell, feedback, switchKeys);
    feedback.whatNext = (sim) => this.#whatNext(sim);
    shell.preferences.addTexts(toolsEn);
    shell.screens.addStyles(answerStyles);
  }

  onPlayed(sim: Sim, action: SudokuAction): void {
    this.keysOffer.follow(sim, action);
    runCommand(sim, this.#context);
  }

  /** Whatever the player is being asked. `news` is what the last keystroke said. */
  question({ asking }: Sim, news: string): Content {
    const { t } = this.#shell;
    const { act } = this.#context;
    const offer = this.keysOffer;
    if (asking) {
      const cancel = () => act({ kind: 'key', key: 'Escape' });
      return question(
        t,
        news,
        ['keep_playing', cancel],
        ['take_last_hint', () => act({ kind: 'command', name: asking })],
      );
    }
    return (
      offer.isUp &&
      question(t, t('offer_plain'), ['keys_plain', () => offer.accept()], ['keep_vim', () => offer.decline()])
    );
  }

  #whatNext({ asking, definition, reason }: Sim): string {
    const { t, surroundings, takesInput } = this.#shell;
    const keyFor = (aid: Aid) =>
      surroundings.touch ? t(aid) : (definition.keys === 'plain' ? 'Shift+' : '') + AID_KEYS[aid];
    if (!takesInput || reason) return '';
    if (asking) return surroundings.touch ? '' : t('press_again', { key: keyFor(asking) });
    return t('goes_on_free', { key: keyFor('explain') });
  }
}
