// Timing and printing, for every benchmark.

/** Milliseconds of CPU time that `work` takes. Other programs on the machine disturb it less than the clock. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Calls a second for each contender: the best of `rounds` rounds of about `ms` each, after one to warm up.
 * The contenders take turns, so that a busy moment hurts them alike. Each is passed a count of its calls.
 */
export function rates(contenders: ((call: number) => unknown)[], { rounds = 5, ms = 300 } = {}): number[] {
  const best = contenders.map(() => 0);
  const calls = contenders.map(() => 0);
  for (let round = 0; round <= rounds; round++) {
    contenders.forEach((work, i) => {
      const first = calls[i];
      const spent = cpuMs(() => {
        for (const end = performance.now() + ms; performance.now() < end;) work(calls[i]++);
      });
      if (round) best[i] = Math.max(best[i], ((calls[i] - first) / spent) * 1000);
    });
  }
  return best;
}

/** The value that `part` (0 to 1) of the values do not exceed. */
export const percentile = (values: number[], part: number): number =>
  [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(part * values.length) - 1)];

/** A number with three significant digits, or whole if it is larger. */
export const figure = (value: number): string =>
  value.toLocaleString('en', Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** Prints rows as a Markdown table, with the first row's keys as its headings. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const headings = Object.keys(rows[0]);
  const text = (value: string | number) => (typeof value === 'number' ? figure(value) : value);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => text(row[heading] ?? '')))];
  const widths = headings.map((_, i) => Math.max(3, ...lines.map((line) => line[i].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const print = (line: string[]) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  console.log(`\n## ${title}\n\n${lines.map(print).join('\n')}`);
}
