interface Waiter {
  sender: string;
  admit(isAdmitted: boolean): void;
}

/**
 * Shares a few places among senders. It is first in, first out, except that whoever has asked for more goes behind
 * whoever has asked for less, and is the first to be turned away when the queue is full.
 */
export class FairQueue {
  readonly #length: number;
  readonly #waiting: Waiter[] = [];
  /** What each sender has asked for since they last had nothing here, and how much of it is still here. */
  readonly #senders = new Map<string, { asked: number; present: number }>();
  #freePlaces: number;

  constructor(places: number, length: number) {
    this.#freePlaces = places;
    this.#length = length;
  }

  /** Does `work` in its turn. Resolves to nothing if it was turned away, or had waited too long. */
  async run<Result>(sender: string, maxWaitMs: number, work: () => Promise<Result>): Promise<Result | undefined> {
    const tally = this.#senders.get(sender) ?? { asked: 0, present: 0 };
    this.#senders.set(sender, tally);
    tally.asked++;
    tally.present++;
    const isAdmitted = await this.#wait(sender, maxWaitMs);
    try {
      return isAdmitted ? await work() : undefined;
    } finally {
      tally.present--;
      if (!tally.present) this.#senders.delete(sender);
      if (isAdmitted) this.#freePlaces++;
      this.#advance();
    }
  }

  #wait(sender: string, maxWaitMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => admit(false), maxWaitMs);
      const admit = (isAdmitted: boolean) => {
        clearTimeout(timer);
        this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
        resolve(isAdmitted);
      };
      const waiter = { sender, admit };
      this.#waiting.push(waiter);
      this.#advance();
    });
  }

  #advance(): void {
    const askedBy = ({ sender }: Waiter) => this.#senders.get(sender)!.asked;
    const inTurn = this.#waiting.toSorted((a, b) => askedBy(a) - askedBy(b));
    const admitted = inTurn.splice(0, this.#freePlaces);
    this.#freePlaces -= admitted.length;
    for (const waiter of admitted) waiter.admit(true);
    for (const waiter of inTurn.slice(this.#length)) waiter.admit(false);
  }
}
