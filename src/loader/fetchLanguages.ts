import { addLanguage, requests } from '../shell/kernel/texts/registry.js';
import { keepTrying } from './retry.js';

/**
 * Has each of these languages fetched when an element first needs it. `fetchLanguage` runs that language's file,
 * which registers itself. After a failure, each element that asked is told once, and the fetch is tried again.
 */
export function fetchLanguagesWith(
  offered: readonly string[],
  fetchLanguage: (language: string) => Promise<unknown>,
): void {
  for (const language of offered) {
    const wasTold = new Map<(problem: string) => void, boolean>();
    const onFetchFailed = () => {
      for (const [tell, told] of wasTold) {
        wasTold.set(tell, true);
        if (!told) tell(`the texts for "${language}" could not be fetched; English is shown until they arrive`);
      }
      return true;
    };
    requests.set(language, (onFailure) => {
      if (!wasTold.size) keepTrying(() => fetchLanguage(language), onFetchFailed);
      if (!wasTold.has(onFailure)) wasTold.set(onFailure, false);
    });
    // Lists the language for players to choose, and lets elements that already need it ask.
    addLanguage(language, {});
  }
}
