// npm run calibrate -- [matches [first seed [part…]]]
// Plays matches and prints what happens in them beside real football. It fails if a target is missed.
import { printTable } from '../../test/bench/measure.js';
import { botRows, strengthRows } from './contests.js';
import { effectRows, formationRows, lateRows, leagueRows, styleRows } from './decisions.js';
import { observe } from './observe.js';
import { Tally } from './Tally.js';
import { CREDITS, isMet, NEAR_SHARES, playRows, totalRows } from './targets.js';

/** Tuning uses seeds below this only. */
const FIRST_UNUSED_SEED = 100_000;

const short = (value) => Number(value.toPrecision(3));

function bandText([least, most]) {
  if (least === -Infinity) return `up to ${short(most)}`;
  return most === Infinity ? `from ${short(least)}` : `${short(least)} to ${short(most)}`;
}

/** Prints rows, and fails unless this share of them meet their targets. */
function report(title, rows, share = 1) {
  const met = rows.filter(isMet).length;
  printTable(
    share < 1 ? `${title}: ${met} of ${rows.length} near, and ${Math.ceil(share * rows.length)} must be` : title,
    rows.map((row) => ({
      Figure: row.name,
      Real: row.source ? `${row.real} (${row.source})` : '',
      Target: row.target ? bandText(row.target) : '',
      Ours: `${short(row.value)}${row.margin ? ` ± ${short(row.margin)}` : ''}${isMet(row) ? '' : ' MISSED'}`,
    })),
  );
  if (met < share * rows.length) process.exitCode = 1;
}

/** Both sides play the formation. */
const playIn = (formation) => (first, count) => {
  const tally = new Tally();
  for (let seed = first; seed < first + count; seed++) {
    observe(tally, { seed, teams: { home: { formation }, away: { formation } } });
  }
  report(`Totals in ${formation}`, totalRows(tally));
  report(`Play in ${formation}`, playRows(tally), NEAR_SHARES[formation]);
};

const PARTS = {
  play: playIn('4-3-3'),
  '4-4-2': playIn('4-4-2'),
  '3-5-2': playIn('3-5-2'),
  strength: (first, count) => report('Unequal sides', strengthRows(first, count)),
  tactics: (first, count) => report('What each tactic changes, against the default', effectRows(first, count)),
  formations: (first, count) => report('Lead in expected goals over 4-3-3', formationRows(first, count)),
  league: (first, count) => report('Lead in expected goals of one plan over another', leagueRows(first, count)),
  late: (first, count) => report('What late decisions change', lateRows(first, count)),
  styles: (first, count) => report('Clubs against a default side of their rating', styleRows(first, count)),
  bots: (first, count) => report('Bots', botRows(first, count)),
};

const [matches = '300', from = FIRST_UNUSED_SEED, ...chosen] = process.argv.slice(2);
const [count, first] = [matches, from].map(Number);
if (
  !Number.isInteger(count) ||
  count < 2 ||
  !Number.isInteger(first) ||
  first < 0 ||
  chosen.some((part) => !Object.hasOwn(PARTS, part))
) {
  throw new Error(
    `Usage: calibrate [matches [first seed [${Object.keys(PARTS).join('|')}…]]], with at least 2 matches`,
  );
}
console.log(`${count} matches for each figure, from seed ${first}.`);
for (const part of chosen.length ? chosen : Object.keys(PARTS)) PARTS[part](first, count);
console.log(`\n${CREDITS}`);
