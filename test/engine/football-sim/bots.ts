// Players with one idea each, and two with more. They see the live match five times a second, and press what a person can.
import { Random } from '../../../src/core/random.js';
import { matchDefinition } from '../../../src/games/football-sim/engine/index.js';
import { footballRules as rules } from '../../../src/games/football-sim/engine/rules.js';

const GOAL_LINE = 52.5;

/** What a bot sees and does. Directions are as if it always attacked to the right. */
class Hands {
  charging = 0;

  constructor(match, team, seed) {
    this.match = match;
    this.side = match.sides.find(({ id }) => id === team);
    this.random = new Random(seed);
  }

  get me() {
    return this.side.steered ?? this.side.squad[1];
  }
  get hasBall() {
    return this.match.carrier?.side === this.side;
  }
  get atRestart() {
    return this.hasBall && (this.match.phase !== 'play' || this.match.inHands);
  }
  get forward() {
    return this.me.x * this.side.dir;
  }
  get range() {
    return Math.hypot(GOAL_LINE - this.forward, this.me.y);
  }
  /** How far the nearest opponent is from a place. */
  room({ x, y } = this.me) {
    return Math.min(...this.side.rival.squad.map((other) => Math.hypot(other.x - x, other.y - y)));
  }

  send(action) {
    const prepared = rules.prepare(this.match, { ...action, team: this.side.id });
    if (prepared) rules.step(this.match, prepared);
  }
  steer(forward, down) {
    const length = Math.hypot(forward, down) || 1;
    this.send({ kind: 'stick', x: (forward * this.side.dir) / length, y: down / length });
  }
  steerTo(forward, y) {
    this.steer(forward - this.forward, y - this.me.y);
  }
  hold(button, down = true) {
    this.send({ kind: 'button', button, down });
  }
  tap(button) {
    this.hold(button);
    this.hold(button, false);
  }
  /** Holds Shoot, and lets go after some milliseconds. */
  shoot(ms, aim = 0) {
    this.hold('shoot');
    this.charging = ms;
    this.aim = aim;
  }
  /** Runs at the ball, and tackles when near it. */
  defend(tackleWithin = 2.5) {
    const { ball, carrier } = this.match;
    this.steerTo((ball.x + ball.vx * 0.3) * this.side.dir, ball.y + ball.vy * 0.3);
    if (carrier && Math.hypot(ball.x - this.me.x, ball.y - this.me.y) < tackleWithin) this.tap('tackle');
  }
  passForward(button = 'pass') {
    this.steerTo(GOAL_LINE, 0);
    this.tap(button);
  }
}

/** A bot that sprints, defends and takes restarts sensibly, and has its one idea with the ball in open play. */
const onTheBall = (idea) => (bot) => {
  bot.hold('sprint');
  if (bot.atRestart) bot.passForward();
  else if (bot.hasBall) idea(bot);
  else bot.defend();
};

const runAndShoot = (range, ms, aim) =>
  onTheBall((bot) => (bot.range < range ? bot.shoot(ms, aim) : bot.steerTo(GOAL_LINE, 0)));

/** Shoots from one kind of restart, and otherwise runs for the corner flag to win another. */
const fromRestart = (phase, ms) => (bot) => {
  if (bot.hasBall && bot.match.phase === phase) bot.shoot(ms);
  else onTheBall(() => bot.steerTo(GOAL_LINE, 22))(bot);
};

export function circle(bot, radiansASecond = 1.5) {
  bot.steer(Math.cos(bot.match.time * radiansASecond), Math.sin(bot.match.time * radiansASecond));
}

export const MASHERS = {
  'taps Shoot': (bot) => bot.tap('shoot'),
  'taps Shoot, running forward': (bot) => {
    bot.steer(1, 0);
    bot.tap('shoot');
  },
  'mashes everything': (bot) => {
    bot.steer(bot.random.next() - 0.3, bot.random.next() - 0.5);
    bot.tap(bot.random.pick(['pass', 'lob', 'shoot', 'tackle', 'switch']));
  },
};

export const ONE_IDEA = {
  'does nothing': () => {},
  'taps from corners': fromRestart('corner', 0),
  'shoots from kick-offs': fromRestart('kick-off', 200),
  'shoots from free kicks': fromRestart('free-kick', 400),
  'runs in circles': onTheBall(circle),
  'shoots on sight': runAndShoot(Infinity, 200),
  'rolls it at the keeper': runAndShoot(40, 0),
  'blasts from 30 m': runAndShoot(30, 600),
  'places it from 20 m': runAndShoot(20, 200, 1),
  'shoots from 12 m': runAndShoot(12, 0),
  'walks it in': onTheBall((bot) => bot.steerTo(GOAL_LINE + 2, 2)),
  zigzags: onTheBall((bot) => (bot.range < 16 ? bot.shoot(200) : bot.steer(1, Math.sin(bot.match.time * 3)))),
  'hugs the wing and cuts in': onTheBall((bot) => {
    if (bot.range < 14) bot.shoot(200);
    else bot.steerTo(bot.forward < 40 ? 48 : 46, bot.forward < 40 ? 30 : 0);
  }),
  'crosses and heads': (bot) => {
    if (!bot.hasBall && bot.match.attack === bot.side && bot.range < 16) return bot.tap('shoot');
    onTheBall(() => (bot.forward < 36 ? bot.steerTo(48, 27) : bot.passForward('lob')))(bot);
  },
  'lobs it forward': onTheBall((bot) => (bot.range < 22 ? bot.shoot(200) : bot.passForward('lob'))),
  'passes at once': onTheBall((bot) => (bot.range < 22 ? bot.shoot(200) : bot.passForward())),
  'hides by the corner flag': onTheBall((bot) => bot.steerTo(51, 32.5)),
};

/** Never sprints or aims, passes forward when somebody comes near, and shoots near goal. */
export function newcomer(bot) {
  if (!bot.hasBall) bot.defend(3);
  else if (bot.range < 20 && !bot.match.inHands) bot.shoot(200);
  else if (bot.atRestart || bot.room() < 4 || bot.match.time > bot.match.heldAt + 1.5) bot.passForward();
  else bot.steerTo(GOAL_LINE, 0);
}

/** Tries sixteen directions for the most room on the way to goal, and shoots for the corner that the keeper leaves. */
export const dribbler = onTheBall((bot) => {
  const { me, side } = bot;
  if (bot.range < 11 || (bot.range < 18 && bot.room() < 2.5))
    return bot.shoot(200, side.rival.keeper.y > me.y / 6 ? -1 : 1);
  const ways = Array.from({ length: 16 }, (_, i) => {
    const [dx, dy] = [Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8)];
    const to = { x: me.x + dx * 4, y: me.y + dy * 4 };
    const inside = Math.abs(to.x) < 51 && Math.abs(to.y) < 32;
    const score = Math.min(bot.room(to), 5) * 1.5 - Math.hypot(side.dir * GOAL_LINE - to.x, to.y);
    return { dx, dy, score: inside ? score : -Infinity };
  });
  const best = ways.reduce((a, b) => (b.score > a.score ? b : a));
  bot.steer(best.dx * side.dir, best.dy);
});

/** Plays a match, at home on even seeds. `look` sees the match and the bot's side after each beat. */
export function playBot(play, { seed, beatMs = 200, ...options }, look) {
  const team = seed % 2 ? 'away' : 'home';
  const match = rules.start(matchDefinition({ seed, control: team, ...options }));
  const bot = new Hands(match, team, seed);
  while (!rules.ended(match)) {
    if (bot.aim === undefined) play(bot);
    if (bot.aim !== undefined && bot.charging <= 0) {
      if (bot.hasBall) bot.steer(1, bot.aim);
      bot.hold('shoot', false);
      bot.aim = undefined;
    }
    bot.charging -= beatMs;
    rules.step(match, { kind: 'advance', ms: beatMs });
    look?.(match, bot.side);
  }
  return bot.side;
}

/** The percentage of some matches that a bot wins, and the mean goals for and against it. */
export function recordOf(play, difficulty, matches, firstSeed = 0) {
  const sides = Array.from({ length: matches }, (_, i) => playBot(play, { seed: firstSeed + i, difficulty }));
  const mean = (read) => sides.reduce((sum, side) => sum + read(side), 0) / matches;
  return {
    wins: mean((side) => (side.goals > side.rival.goals ? 100 : 0)),
    scored: mean((side) => side.goals),
    conceded: mean((side) => side.rival.goals),
  };
}

const TURNS_PER_S = [0.5, 1, 1.5, 2, 3, 4];

/** The most seconds for which a bot keeps the ball by running in circles, at several rates of turn. */
export function longestCircle(difficulty, matches, firstSeed = 0) {
  let longest = 0;
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const rate = TURNS_PER_S[seed % TURNS_PER_S.length];
    const circles = onTheBall((bot) => circle(bot, rate));
    playBot(circles, { seed, difficulty, minutes: 3, beatMs: 50 }, ({ carrier, heldAt, time }, side) => {
      if (carrier?.side === side) longest = Math.max(longest, time - heldAt);
    });
  }
  return longest;
}
