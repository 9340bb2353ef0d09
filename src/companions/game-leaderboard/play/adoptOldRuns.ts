import type { Fields } from '../../../core/json.js';
import { reachOf } from '../../../shell/kernel/store/savedRuns.js';
import type { GameShell } from '../../GameLink.js';
import { stateOf, type Entries } from '../service/Entries.js';

/** Release 0.2 knew a ticket's run by its seed alone. One that it left unfinished is given its ticket. */
export function adoptOldRuns({ runs, session }: GameShell, entries: Entries): void {
  for (const entry of entries.all) {
    if (entry.seed === undefined || stateOf(entry) !== 'open') continue;
    const saved = runs.saved.find(
      ({ record }) => !record.run.board && (record.options as Fields | undefined)?.seed === entry.seed,
    );
    if (!saved) continue;
    const { run, options, savedAt } = saved.record;
    const startedAt = savedAt - reachOf(saved).ms;
    entries.change(entry, { run: run.continues ?? run.id, options: options as Fields, startedAt });
    runs.setBoard(saved, 'ticket');
    // The game may have opened it before the board's script came.
    if (session.played?.info.id === run.id) session.lowerStanding('ticket');
  }
}
