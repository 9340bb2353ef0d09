// Watches a match step by step, and takes the samples behind each figure. Places are from the centre spot, in metres.
import { matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { resultOf } from '../../src/games/football-sim/engine/readings.js';
import { footballRules as rules } from '../../src/games/football-sim/engine/rules.js';

const STEP = { kind: 'advance', ms: 50 };
const ROLES = ['goalkeeper', 'defender', 'midfielder', 'forward'];
const THIRDS = ['own', 'middle', 'final'];
const SHOT_RANGES = ['0-6', '6-11', '11-16', '16-22', '22-30', '30-999'];
const PASS_LENGTHS = ['0-10', '10-20', '20-30', '30-999'];
const FAST_KMH = 20;
const SPRINT_KMH = 25;

const bandOf = (bands, metres) => bands.find((band) => metres < Number(band.split('-')[1]));
const thirdOf = (forward) => THIRDS[Math.min(2, Math.max(0, Math.floor((forward + 52.5) / 35)))];
const span = (values) => Math.max(...values) - Math.min(...values);

function sampleShot(tally, shot, role) {
  const scored = shot.outcome === 'goal';
  if (shot.how === 'penalty') return tally.add('penaltyConversion', scored);
  const toLine = shot.team === 'home' ? 105 - shot.x : shot.x;
  const aside = Math.abs(shot.y - 34);
  const range = Math.hypot(toLine, aside);
  tally.add('shotMetresMedian', range);
  tally.addShare('shotsByRange', SHOT_RANGES, bandOf(SHOT_RANGES, range));
  tally.add(`conversionByRange.${bandOf(SHOT_RANGES, range)}`, scored);
  tally.add('shotsOffCentre', aside > 9.16);
  tally.add('shotsBlocked', shot.outcome === 'blocked');
  if (shot.how === 'free-kick') tally.add('freeKickConversion', scored);
  for (const kind of scored ? ['shots', 'goals'] : ['shots']) {
    tally.add(`${kind}InBox`, toLine < 16.5 && aside <= 20.16);
    tally.add(`${kind}Headed`, shot.how === 'header');
    tally.add(`${kind}FromFreeKick`, shot.how === 'free-kick');
  }
  if (scored) tally.addShare('goalsByRole', ROLES, role);
}

function sampleEvent(tally, match, event, lead) {
  const side = match.sides.find(({ id }) => id === event.team);
  const role = side?.squad.find(({ sheet }) => sheet.number === event.number)?.role;
  if (event.kind === 'shot') sampleShot(tally, event, role);
  if (event.kind === 'shot' && event.minute > 75 && Math.abs(lead) === 1) {
    tally.add('lateShotsByTrailingSide', lead > 0 !== (event.team === 'home'));
  }
  if (event.kind === 'goal') {
    tally.add('ownGoals', event.how === 'own-goal');
    tally.add('goalsEarly', event.minute <= 15);
    tally.add('goalsLate', event.minute > 75);
  }
  if (event.kind === 'foul' && role) tally.addShare('foulsByRole', ROLES, role);
  if (['goal', 'foul', 'card'].includes(event.kind)) tally.add(`secondHalf.${event.kind}s`, event.half === 2);
}

function samplePass(tally, pass, to, completed) {
  const forward = (to.x - pass.x) * pass.side.dir;
  const aside = Math.abs(to.y - pass.y);
  const third = thirdOf(pass.x * pass.side.dir);
  tally.addShare('passesByRole', ROLES, pass.role);
  tally.addShare('passesByThird', THIRDS, third);
  tally.add(`completionByThird.${third}`, completed);
  if (!completed) return;
  const lengthwise = forward > 0 ? 'forward' : 'back';
  tally.add('passMetresMedian', Math.hypot(forward, aside));
  tally.addShare('passesByLength', PASS_LENGTHS, bandOf(PASS_LENGTHS, Math.hypot(forward, aside)));
  tally.addShare('passesByDirection', ['forward', 'side', 'back'], aside > Math.abs(forward) ? 'side' : lengthwise);
}

/** Follows each pass to the next touch, and each side's run of passes to its end. Call it after every step. */
function passWatcher(tally, match) {
  let before = { phase: match.phase, carrier: null, touchedAt: 0 };
  let flight, sequence, lastPassAt;
  const endSequence = () => {
    if (sequence) tally.add('passesPerSequence', sequence.passes);
    sequence = lastPassAt = undefined;
  };
  return () => {
    const { phase, carrier, touchedAt, toucher, ball, time } = match;
    if (touchedAt === before.touchedAt && phase === before.phase) return;
    const { side, role } = toucher;
    if (flight?.goalKick) tally.add('goalKicksLong', ball.x * flight.side.dir + 52.5 > 45);
    else if (flight) {
      const completed = flight.side.totals.passesCompleted > flight.completed;
      samplePass(tally, flight, ball, completed);
      if (!completed) lastPassAt = undefined;
    }
    flight = before.phase === 'goal-kick' && phase === 'play' ? { goalKick: true, side } : undefined;
    if (phase !== 'play') endSequence();
    if (match.passCounts) {
      flight = { side, role, x: match.touchX, y: match.touchY, completed: side.totals.passesCompleted };
      if (sequence?.side !== side) endSequence();
      if (lastPassAt) tally.add('passesWithin1.5s', time - lastPassAt < 1.5);
      if (role !== 'goalkeeper') tally.add('passesFirstTime', !before.carrier);
      (sequence ??= { side, passes: 0 }).passes++;
      lastPassAt = time;
    }
    before = { phase, carrier, touchedAt };
  };
}

function sampleShape(tally, { carrier, ball }) {
  const { squad, rival, dir } = carrier.side;
  const third = thirdOf(ball.x * dir);
  const depths = rival.squad.map(({ x }) => x * rival.dir + 52.5).sort((a, b) => a - b);
  tally.add(`attackLengthWithKeeper.${third}`, span(squad.map(({ x }) => x)));
  tally.add(`defenceLengthWithKeeper.${third}`, span(depths));
  tally.add(`defenceWidth.${third}`, span(rival.squad.map(({ y }) => y)));
  tally.add(`lastDefenderMetres.${third}`, depths[1]);
}

function sampleRunning(running, { players }, seconds) {
  for (const { sheet, role, vx, vy } of players) {
    if (!running.has(sheet)) running.set(sheet, { role, seconds: 0, all: 0, fast: 0, sprint: 0 });
    const sum = running.get(sheet);
    const speed = Math.sqrt(vx * vx + vy * vy);
    sum.seconds += seconds;
    sum.all += speed * seconds;
    if (speed * 3.6 > SPRINT_KMH) sum.sprint += speed * seconds;
    else if (speed * 3.6 > FAST_KMH) sum.fast += speed * seconds;
  }
}

function sampleResult(tally, match) {
  const { score, stats, events } = resultOf(match);
  const lead = score.home - score.away;
  for (const name of Object.keys(stats.home)) tally.add(name, stats.home[name] + stats.away[name]);
  for (const kind of ['penalty', 'advantage', 'injury', 'substitution']) {
    tally.add(kind, events.filter((event) => event.kind === kind).length);
  }
  tally.add('handball', events.filter(({ offence }) => offence === 'handball').length);
  tally.add('goalsPerMatch', score.home + score.away);
  tally.add('goalless', score.home + score.away === 0);
  tally.add('homeLead', lead);
  tally.add('results.draw', lead === 0);
  tally.add('ballInPlayMinutes', (match.sides[0].totals.possession + match.sides[1].totals.possession) / 60);
}

/** Plays one match, and adds its samples to the tally. `look` also sees every step. */
export function observe(tally, options, look) {
  const match = rules.start(matchDefinition(options));
  const watchPasses = passWatcher(tally, match);
  const running = new Map();
  let rest = { x: 0, y: 0, since: 0 };
  let longestStill = 0;
  while (!rules.ended(match)) {
    const told = match.events.length;
    const lead = match.sides[0].goals - match.sides[1].goals;
    rules.step(match, STEP);
    watchPasses();
    look?.(match);
    for (let i = told; i < match.events.length; i++) sampleEvent(tally, match, match.events[i], lead);
    if (match.tick % 10) continue;
    const { ball, phase, time } = match;
    sampleRunning(running, match, 0.5);
    if (match.tick % 100 === 0 && phase === 'play' && match.carrier) sampleShape(tally, match);
    if (phase !== 'play' || Math.hypot(ball.x - rest.x, ball.y - rest.y) > 0.5)
      rest = { x: ball.x, y: ball.y, since: time };
    longestStill = Math.max(longestStill, time - rest.since);
  }
  // Of those who played an hour or more.
  for (const { role, seconds, ...metres } of running.values()) {
    for (const kind of seconds > 3600 ? Object.keys(metres) : []) {
      tally.add(`metresPer90.${kind}.${role}`, (metres[kind] * 5400) / seconds);
    }
  }
  tally.add('longestStill', longestStill);
  sampleResult(tally, match);
}
