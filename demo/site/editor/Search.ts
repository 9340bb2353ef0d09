import type { Answer, Question } from './prover.js';

const SETTLE_MS = 150;
const NO_WORKER = 'The solver could not start. Open the site from a web server, such as the one of "npm start".';

/** Asks the prover one question at a time: a newer one ends the search for the last. */
export class Search {
  #worker?: Worker;
  #busy = false;
  #timer?: number;

  cancel(): void {
    clearTimeout(this.#timer);
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.cancel();
    const fail = () => {
      this.cancel();
      onAnswer({ problem: NO_WORKER });
    };
    this.#timer = setTimeout(() => {
      this.#busy = true;
      try {
        this.#worker ??= new Worker('assets/prover.js');
      } catch {
        return fail();
      }
      this.#worker.onerror = fail;
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.#busy = false;
        onAnswer(data);
      };
      this.#worker.postMessage(question);
    }, SETTLE_MS);
  }
}
