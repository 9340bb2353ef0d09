// Processor time and memory, from Linux's own figures for each process and its threads.
import { existsSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';

const MS_PER_TICK = 10;

function cpuMsOf(pid) {
  if (!existsSync(`/proc/${pid}`)) return undefined;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number);
  return (user + system) * MS_PER_TICK;
}

export const peakMbOf = ({ pid }) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

async function databasePids({ database, isPostgres }) {
  if (!isPostgres) return [];
  return (await sql`select pid from pg_stat_activity`.execute(database)).rows.map(({ pid }) => pid);
}

/** Does `work`, which makes `count` requests, and gives their rate and each party's processor time for one. */
export async function measure(server, count, work) {
  const pids = [server.pid, process.pid, ...(await databasePids(server))];
  const before = new Map(pids.map((pid) => [pid, cpuMsOf(pid)]));
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  const spentBy = (pid) => Math.max(0, (cpuMsOf(pid) ?? 0) - (before.get(pid) ?? 0));
  const each = (party) => party.reduce((sum, pid) => sum + spentBy(pid), 0) / count;
  return {
    'a second': count / seconds,
    'CPU ms: server': each([server.pid]),
    PostgreSQL: server.isPostgres ? each(await databasePids(server)) : '',
    client: each([process.pid]),
  };
}
