import { expect } from '@open-wc/testing';
import { executeServerCommand, sendMouse } from '@web/test-runner-commands';
import {
  buttonNamed,
  centreOf,
  click,
  frames,
  part,
  plugGamepads,
  press,
  setScreen,
  pretendTouch,
} from '../../support/browser.js';
import { swipe, textOf, touch, until } from '../../support/browser.js';
import { advance, directorOf, hold, mountMatch, padOf, playMatch, steered } from './support.js';

const stickOf = (el, side) => [padOf(el, side).x, padOf(el, side).y];

/** Records the sticks and buttons that reach the engine. */
function listen(el) {
  const { run } = el.controller.shell;
  const dispatch = run.dispatch.bind(run);
  const heard = [];
  run.dispatch = (action) => {
    if (action.kind === 'stick') heard.push(`${action.team} ${action.x},${action.y}`);
    if (action.kind === 'button' && action.down) heard.push(`${action.team} ${action.button}`);
    return dispatch(action);
  };
  return heard;
}

/** The keys of a simple player, who runs at the goal and shoots, or else runs at the ball and tackles. */
function keysFor(el) {
  const { ball, phase, carrier, controlled, attacksRight } = el.state;
  const { length, width, margin, unit } = el.definition.pitch;
  const me = steered(el);
  if (!me) return [];
  const mine = carrier === controlled.home;
  const goal = { x: margin + (attacksRight === 'home' ? length : 0), y: margin + width / 2 };
  const { x, y } = mine ? goal : ball;
  const gap = Math.hypot(x - me.x, y - me.y);
  const along = (offset, less, more) => (Math.abs(offset) < gap * 0.38 ? [] : offset < 0 ? less : more);
  const keys = ['Shift', along(x - me.x, 'ArrowLeft', 'ArrowRight'), along(y - me.y, 'ArrowUp', 'ArrowDown')].flat();
  if (phase !== 'play') return mine && !padOf(el).held ? ['x'] : [];
  if (mine) return gap < 19 * unit && padOf(el).charge < 0.4 ? [...keys, ' '] : keys;
  return gap < 3 * unit && padOf(el).queued !== 'tackle' ? [...keys, 'v'] : keys;
}

describe('<football-sim> being played', () => {
  afterEach(() => hold());

  for (const preset of ['realistic', 'classic']) {
    it(`scores with real keys, shows that goal again, and the match verifies in Node (${preset})`, async () => {
      const teams = { home: { rating: 99 }, away: { rating: 1 } };
      const options = { seed: 1, preset, control: 'home', difficulty: 'easy', minutes: 30, teams };
      const { el, log } = await playMatch(
        Object.entries(options)
          .map(([name, value]) => `${name}='${name === 'teams' ? JSON.stringify(value) : value}'`)
          .join(' '),
      );
      const { replay } = await directorOf(el);
      while (!el.score) {
        expect(el.status).to.equal('started');
        await hold(...keysFor(el));
        await advance(el, 200);
      }
      await hold();
      expect(log.of('game-score').at(-1)).to.deep.include({
        score: 1,
        delta: 1,
        reason: 'goal',
        goals: el.state.score,
      });

      await until(() => replay.sim);
      const copy = replay.sim;
      replay.play(el.controller.shell.sim, 6100, false);
      expect(copy.events).to.eql(el.state.events);

      await advance(el, 1e7);
      const over = log.of('game-over')[0];
      const verdict = await executeServerCommand('verify', [over.replay, { game: 'football-sim', ...options }]);
      expect(verdict).to.deep.include({ ok: true, outcome: over.outcome, score: over.score, stats: over.stats });
    });
  }

  it('says how to kick off, and lists the keys until the ball is in play', async () => {
    const { el } = await playMatch('seed="1" control="home"');
    expect(textOf(part(el, 'bar'))).to.match(/Pass to kick off.*Shoot/);
    while (el.state.phase === 'kick-off') await advance(el, 1000);
    expect(textOf(part(el, 'bar'))).not.to.match(/Pass to kick off|Shoot/);
  });

  it('gives one person both sets of keys', async () => {
    const { el } = await playMatch('control="away"');
    const heard = listen(el);
    await hold('w', 'ArrowRight');
    expect(stickOf(el, 1)).to.eql([0.75, -0.75]);
    await hold();
    await press('x', 'c', 'Space', 'v', 'z', 'ShiftLeft', 'j', 'k', 'l', 'i', 'u', 'ShiftRight');
    const buttons = ['pass', 'lob', 'shoot', 'tackle', 'switch', 'sprint'].map((button) => `away ${button}`);
    expect(heard.slice(-13)).to.eql(['away 0,0', ...buttons, ...buttons]);
  });

  it('parts the keyboard between two people, whose match ends as finished and unranked', async () => {
    const { el, log } = await playMatch('control="both" minutes="1"');
    const heard = listen(el);
    await hold('d', 'ArrowUp');
    await press('x', 'k');
    expect(heard).to.eql(['home 1,0', 'away 0,-1', 'home pass', 'away lob']);
    await advance(el, 1e7);
    expect(log.at(-1)).to.include({ outcome: 'finished', rating: null, score: el.state.score.home });
  });

  it('tells the two Shift keys apart only for two players', async () => {
    const shiftsOf = async (control) => {
      const { el } = await playMatch(`control="${control}"`);
      await until(() => el.shadowRoot.querySelector('.key-lists'));
      const labels = [...el.shadowRoot.querySelectorAll('.key-lists kbd')].map((key) => key.textContent);
      return labels.filter((label) => label.includes('Shift'));
    };
    expect([await shiftsOf('home'), await shiftsOf('both')]).to.eql([['Shift'], ['LShift', 'RShift']]);
  });

  it('lets go of held keys on a pause, on a blur, and in a save', async () => {
    const { el } = await playMatch('control="home" auto-pause="off"');
    let save;
    for (const leave of [
      async () => ((save = el.save()), el.pause(), await el.updateComplete, el.resume()),
      () => el.blur(),
      async () => (await el.load(save), el.resume()),
    ]) {
      el.focus();
      await hold('ArrowDown', 'Shift');
      expect([stickOf(el), padOf(el).held]).to.eql([[0, 1], 1]);
      await leave();
      await frames(4);
      expect([stickOf(el), padOf(el).held]).to.eql([[0, 0], 0]);
      await hold();
    }
  });

  it('leaves a stick that the page set with act() alone', async () => {
    const { el } = await playMatch('control="home"');
    el.act({ kind: 'stick', x: -1, y: 0 });
    await frames(4);
    expect(stickOf(el)).to.eql([-1, 0]);
  });

  it('pauses on a first q, which lies beside the running keys, and quits on a second', async () => {
    const { el } = await playMatch('control="home"');
    await press('q');
    expect(el.status).to.equal('paused');
    await press('q');
    expect(el.status).to.equal('waiting');
  });

  it('keeps the result up while Space is still being hammered, and plays again on a fresh press', async () => {
    const { el } = await playMatch('control="home" minutes="1"');
    const space = (timeStamp) => {
      const event = new KeyboardEvent('keydown', { key: ' ', code: 'Space', cancelable: true });
      el.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      return el.status;
    };
    space(0);
    await advance(el, 1e7);
    const ended = el.status;
    expect([400, 800].map(space)).to.eql([ended, ended]);
    await frames();
    expect(el.status).to.equal(ended);
    space(2000);
    await until(() => el.status === 'started');
    expect(ended).to.match(/^game-/);
  });

  it('gives each of two gamepads a side', async () => {
    const { el } = await playMatch('control="both"');
    const heard = listen(el);
    const { pads, push, unplug } = plugGamepads(2);
    try {
      el.requestUpdate();
      await el.updateComplete;
      await frames(4);
      pads[1].axes = [-0.5, 0.02];
      await frames(4);
      for (const button of [0, 1, 2]) await push(button, 0);
      for (const button of [3, 4, 5]) await push(button, 1);
    } finally {
      unplug();
    }
    expect(heard.join()).to.equal('away -0.5,0,home pass,home shoot,home lob,away tackle,away switch,away sprint');
  });

  it('has an on-screen stick and buttons for a finger', async () => {
    await setScreen(360, 640);
    const { el } = await mountMatch('control="home" speed="0.25"');
    await touch(centreOf(part(el, 'start-button')));
    pretendTouch(el);
    await until(() => part(el, 'stick'));
    const heard = listen(el);
    await swipe(part(el, 'stick'), 0, -32);
    expect(heard.slice(-2)).to.eql(['home 0,-1', 'home 0,0']);
    await swipe(part(el, 'board'), 90, 0);
    expect(heard.slice(-3)).to.eql(['home 1,0', 'home sprint', 'home 0,0']);
    for (const button of el.shadowRoot.querySelectorAll('.pad button')) await touch(centreOf(button));
    expect([heard.slice(-4).join(), padOf(el).held]).to.eql(['home sprint,home lob,home pass,home shoot', 0]);
    await expect(el).to.be.accessible();
    await setScreen();
  });

  it('steers by a drag of the mouse, and then shows it the buttons', async () => {
    const { el } = await playMatch('control="home"');
    const [x, y] = centreOf(part(el, 'board'));
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x - 80, y] });
    await frames();
    expect(stickOf(el)).to.eql([-1, 0]);
    await sendMouse({ type: 'up' });
    expect([stickOf(el), !!part(el, 'pad-button')]).to.eql([[0, 0], true]);
  });

  it('scores and rates the side that is played, and plays again as that side', async () => {
    const host = await playMatch('seed="2" control="away" preset="classic"');
    const save = host.el.save();
    host.el.remove();
    const { el, log } = await mountMatch();
    await el.load(save);
    el.resume();
    await advance(el, 1e7);
    const { home, away } = el.state.score;
    const outcome = away > home ? 'won' : away < home ? 'lost' : 'draw';
    const stars = [0, 1, 3].filter((lead) => away - home >= lead).length;
    expect(log.at(-1)).to.deep.include({ score: away, goals: { home, away }, outcome });
    expect(log.at(-1).rating.stars).to.equal(stars);
    await click(buttonNamed(el, 'Play again'));
    expect(el.definition.control).to.equal('away');
  });

  it('counts slow motion as an aid, and never hurries a person', async () => {
    for (const speed of [1, 0.5]) {
      const { el, log } = await playMatch(`control="home" playback="highlights" speed="${speed}"`);
      const director = await directorOf(el);
      await advance(el, 5000);
      await frames(4);
      expect(director.rate).to.equal(speed);
      el.quit();
      expect(log.at(-1).assisted).to.equal(speed < 1);
      el.remove();
    }
  });
});
