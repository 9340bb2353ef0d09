import { expect, fixture } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { FootballController } from '../../../src/games/football-sim/index.js';
import { frames, record, until } from '../../support/browser.js';

class OwnHost extends LitElement {
  match = new FootballController(this, { preset: 'classic', seed: 1, storage: 'off' });

  render() {
    return html`<p>${this.match.getState().status}</p>`;
  }
}
customElements.define('own-football', OwnHost);

async function started() {
  const host = await fixture('<own-football></own-football>');
  await host.match.start();
  return { host, match: host.match };
}

function playUntilGoal(match) {
  while (match.getState().phase !== 'goal') match.act({ kind: 'advance', ms: 1000 });
}

describe("FootballController in somebody else's host", () => {
  it('has a score before the start, runs by itself, and pauses and resumes with togglePause', async () => {
    const { match } = await fixture('<own-football></own-football>');
    expect(match.getState()).to.eql({ score: { home: 0, away: 0 }, paused: false, status: 'waiting' });
    await match.start();
    await until(() => match.getState().clock > 0);
    match.togglePause();
    const paused = match.getState();
    await frames(4);
    expect([match.getState(), paused.paused, paused.players.length]).to.eql([paused, true, 22]);
    match.togglePause();
    await until(() => match.getState().clock > paused.clock);
  });

  it('calls back on goals and changes of status until it is told to stop', async () => {
    const { match } = await started();
    const heard = [];
    const end = match.onStateChange(({ score, paused }) => heard.push([score.home + score.away, paused]));
    playUntilGoal(match);
    match.togglePause();
    end();
    match.togglePause();
    expect(heard).to.eql([
      [1, false],
      [1, true],
    ]);
  });

  it('goes back to the kick-off with resetGame, paused only if it was', async () => {
    const { match } = await started();
    const kickOff = match.getState();
    playUntilGoal(match);
    await match.resetGame();
    expect(match.getState()).to.eql(kickOff);
    match.togglePause();
    expect(await match.resetGame()).to.equal(true);
    expect(match.getState()).to.eql({ ...kickOff, paused: true, status: 'paused' });
  });

  it('abandons the match on stop, and can start again', async () => {
    const { host, match } = await started();
    const log = record(host);
    match.stop();
    expect([match.status, log.at(-1).outcome, await match.resetGame()]).to.eql(['waiting', 'abandoned', false]);
    expect(await match.start()).to.equal(true);
  });

  it('calls nobody and starts nothing after destroy', async () => {
    const { match } = await started();
    let calls = 0;
    match.onStateChange(() => calls++);
    match.destroy();
    expect([await match.start(), match.status, match.shell.clock.animating, calls]).to.eql([
      false,
      'waiting',
      false,
      0,
    ]);
  });
});
