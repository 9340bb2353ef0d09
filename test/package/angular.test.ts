import { describe, it } from 'node:test';
import { assertDailyWorks, assertRefused, buildApp, playsEveryGame } from './app.js';
import { visitScript } from './play.js';
import { bundle, snippet } from './support.js';

const app = await buildApp('angular', { 'src/Daily.ts': snippet('frameworks.md', '@Component') });

describe('the Angular app', () => {
  playsEveryGame(app);

  it('does not compile with a wrong input', () =>
    assertRefused(app, 'src/App.ts', [
      ['timeLimit: 900', "timeLimit: 'ten'", /'"ten"' is not assignable/],
      ["'hard'", "'hrad'", /'"hrad"' is not assignable/],
    ]));

  it('does not compile with a wrong event field', () =>
    assertRefused(app, 'src/App.component.html', [
      ['$event.detail.score', '$event.detail.points', /'points' does not exist on type 'GameScoreDetail/],
    ]));
});

describe('the Angular example in the manual', () => {
  it('plays', async (t) => {
    // The app's build has checked its types. Compiling it in the browser saves a second build.
    const { code } = await bundle(
      app,
      `import '@angular/compiler';
      import { bootstrapApplication } from '@angular/platform-browser';
      import { Daily } from './src/Daily';
      bootstrapApplication(Daily);`,
    );
    await assertDailyWorks(await visitScript(t, '<app-daily></app-daily>', code));
  });
});
