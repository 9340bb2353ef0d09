// npm run calibrate -- [matches [first seed [part…]]]
// Plays matches and prints what happens in them beside real football. It fails if a target is missed.
import { printTable } from '../../test/bench/measure.js';
import { botRows, strengthRows, tacticsRows } from './contests.js';
import { observe } from './observe.js';
import { Tally } from './Tally.js';
import { CREDITS, isMet, NEAR_SHARE, playRows, totalRows } from './targets.js';

/** Tuning uses seeds below this only. */
const FIRST_UNUSED_SEED = 100_000;

const short = (value) => Number(value.toPrecision(3));
const bandText = ([least, most]) => (least === -Infinity ? `up to ${most}` : `${short(least)} to ${short(most)}`);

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

const PARTS = {
  play(first, count) {
    const tally = new Tally();
    for (let seed = first; seed < first + count; seed++) observe(tally, { seed });
    report('Totals', totalRows(tally));
    report('Play', playRows(tally), NEAR_SHARE);
  },
  strength: (first, count) => report('Unequal sides', strengthRows(first, count)),
  tactics: (first, count) => report('Tactics against the default', tacticsRows(first, count)),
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
