import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { createMatch, matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';
import { playScripted } from './scriptedPlayer.js';
import { bringIn, emptyPitch, everyStep, gap, giveBall, speed, wait } from './staging.js';

const stick = (sim, x, y, team = 'home') => rules.step(sim, { kind: 'stick', team, x, y });
const hold = (sim, button, down = true) => rules.step(sim, { kind: 'button', team: 'home', button, down });
const tap = (sim, button) => hold(hold(sim, button), button, false);

for (const preset of ['realistic', 'classic']) {
  const unit = preset === 'classic' ? 8 : 1;
  const onBall = (x = 0, seed = 1) => {
    const sim = emptyPitch({ preset, seed, control: 'home' });
    return [sim, giveBall(sim, sim.players[9], x * unit, 0)];
  };

  test(`${preset}: the stick runs the carrier, faster with sprint, and the ball goes with him`, () => {
    const [sim, me] = onBall();
    wait(stick(sim, 0, 1), 700);
    const jog = me.vy;
    wait(hold(sim, 'sprint'), 500);
    assert.ok(jog > 4 * unit && me.vy > jog * 1.2 && Math.abs(me.vx) < 0.01);
    assert.ok(sim.ball.y > me.y && gap(sim.ball, me) < 3 * unit);
  });

  test(`${preset}: a pass or lob goes to the team-mate that the stick points at, and so does control`, () => {
    for (const button of ['pass', 'lob']) {
      const [sim] = onBall();
      bringIn(sim.players[8], 15 * unit, 0);
      const below = bringIn(sim.players[7], 0, 20 * unit);
      wait(tap(stick(sim, 0, 1), button), 150);
      assert.ok(sim.receiver === below && sim.sides[0].steered === below);
      assert.equal(sim.ball.z > 0, button === 'lob');
    }
  });

  test(`${preset}: a kick-off finds a team-mate, though the stick points where there is none`, () => {
    for (const x of [0, 1]) {
      const sim = wait(rules.start(matchDefinition({ preset, seed: 1, control: 'home' })), 1500);
      wait(tap(stick(sim, x, 0), 'pass'), 150);
      assert.ok(sim.phase === 'play' && sim.receiver?.side.id === 'home');
    }
  });

  test(`${preset}: a shot is struck on release, harder the longer it was held`, () => {
    const pace = (ms) => {
      const [sim] = onBall(35);
      wait(hold(sim, 'shoot'), ms);
      assert.equal(sim.shot, null);
      wait(hold(sim, 'shoot', false), 50);
      assert.ok(sim.shot);
      return speed(sim.ball);
    };
    assert.ok(pace(0) < pace(300) && pace(300) < pace(600));
  });

  test(`${preset}: tackling wins the ball about as often as not, and holding the button fires no shot`, () => {
    const won = range(30).filter((seed) => {
      const sim = emptyPitch({ preset, seed, control: 'both' });
      giveBall(sim, sim.players[20], 0, 0).fx = -1;
      const me = bringIn(sim.players[3], -sim.pitch.playerRadius * 3 - 1.2 * unit, 0);
      wait(hold(wait(sim, 50), 'shoot'), 200);
      wait(hold(sim, 'shoot', false), 100);
      assert.equal(sim.shot, null);
      return sim.carrier === me;
    });
    assert.ok(won.length > 8 && won.length < 28, `${won.length} of 30`);
  });

  test(`${preset}: the nearest defender is steered, until the person switches`, () => {
    const sim = emptyPitch({ preset, control: 'both' });
    giveBall(sim, sim.players[20], 0, 10 * unit);
    const [first, second] = [8, 20].map((x, i) => bringIn(sim.players[2 + i], -x * unit, 10 * unit));
    assert.equal(wait(sim, 100).sides[0].steered, first);
    assert.equal(wait(tap(sim, 'switch'), 500).sides[0].steered, second);
  });

  test(`${preset}: restarts are quick, and play goes on even if nobody touches the controls`, () => {
    let rest = { x: 0, y: 0, since: 0 };
    everyStep({ preset, control: 'both' }, ({ phase, phaseAt, time, carrier, ball }) => {
      assert.ok(phase === 'play' || carrier || time - phaseAt < 3.1, phase);
      if (phase !== 'play' || gap(ball, rest) > unit) rest = { x: ball.x, y: ball.y, since: time };
      assert.ok(time - rest.since < 10, `still at ${time}`);
    });
  });

  test(`${preset}: a simple player scores in most matches on easy, and loses most on hard`, () => {
    const play = (difficulty) =>
      range(6).map(
        (seed) => playScripted({ seed, preset, difficulty, control: seed % 2 ? 'home' : 'away' }).replay().result,
      );
    assert.ok(play('easy').filter(({ score }) => score > 0).length > 3);
    assert.ok(play('hard').filter(({ outcome }) => outcome === 'lost').length > 3);
  });
}

test('hardly anybody scores with a long ball from the kick-off', () => {
  const goals = range(100).filter((seed) => {
    const sim = wait(rules.start(matchDefinition({ seed, control: 'home' })), 1400);
    wait(hold(wait(hold(sim, 'shoot'), 300), 'shoot', false), 7000);
    assert.ok(sim.events.length);
    return sim.sides[0].goals;
  });
  assert.ok(goals.length < 4, `${goals.length} went in`);
});

test('two people each steer their own side', () => {
  const sim = emptyPitch({ control: 'both' });
  const home = giveBall(sim, sim.players[9], -20, 0);
  const away = bringIn(sim.players[14], -10, 0);
  wait(stick(stick(sim, 0, 1), 0, -1, 'away'), 500);
  assert.ok(home.y > 1 && away.y < -1);
});

test('a stick is rounded to quarters, and logged only when it changes', () => {
  const match = createMatch(matchDefinition({ seed: 1, control: 'away' }));
  for (const x of [0.01, -0.02, 0.49, 0.52, 7])
    assert.deepEqual(match.dispatch({ kind: 'stick', x, y: 0 }), { ok: true });
  for (const down of [false, true, true]) match.dispatch({ kind: 'button', button: 'sprint', down });
  assert.deepEqual(match.replay().actions, ['a64', 'a84', 'a+0']);
});

test('an action is refused if it is malformed or for a side that nobody plays', () => {
  const match = createMatch(matchDefinition({ seed: 1, control: 'home' }));
  const reason = (action) => match.dispatch(action).reason;
  assert.equal(reason({ kind: 'stick', team: 'away', x: 1, y: 0 }), 'not-controlled');
  for (const action of [
    { kind: 'stick', x: NaN, y: 0 },
    { kind: 'stick', x: '1', y: 0 },
    { kind: 'button', button: 'bite', down: true },
    { kind: 'button', button: 'pass' },
    { kind: 'dance' },
  ]) {
    assert.equal(reason(action), 'bad-action');
  }
  assert.deepEqual(match.replay().actions, []);
});
