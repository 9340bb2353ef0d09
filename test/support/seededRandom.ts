// A game with no `seed` draws one from `crypto`. Here it follows from the test's title, so a test plays the same games in every run.
import { Random } from '../../src/core/random.js';

beforeEach(function () {
  const random = new Random(this.currentTest.fullTitle());
  crypto.getRandomValues = (numbers) => numbers.map(() => random.next() * 2 ** 32);
});
