import { addLanguage, requests } from './registry.js';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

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
    const attempt = (retryMs: number) =>
      fetchLanguage(language).catch(() => {
        for (const [tell, told] of wasTold) {
          wasTold.set(tell, true);
          if (!told) tell(`the texts for "${language}" could not be fetched; English is shown until they arrive`);
        }
        setTimeout(attempt, retryMs, Math.min(2 * retryMs, LONGEST_RETRY_MS));
      });
    requests.set(language, (onFailure) => {
      if (!wasTold.size) void attempt(FIRST_RETRY_MS);
      if (!wasTold.has(onFailure)) wasTold.set(onFailure, false);
    });
    // Lists the language for players to choose, and lets elements that already need it ask.
    addLanguage(language, {});
  }
}
