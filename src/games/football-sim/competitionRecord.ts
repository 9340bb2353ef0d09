// What the game knows of a stored competition: enough to export and import it on a page that has no competition.
import { canonical } from '../../core/json.js';
import { hashText } from '../../core/random.js';
import type { RecordKind } from '../../shell/index.js';

export interface CompetitionRecord {
  /** Sorts by how far it has come, so that no copy can take a match back. */
  rank: string;
  /** Of `data`, which only the competition's own code can read. */
  checksum: number;
  data: object;
}

/** What their names start with. */
export const COMPETITIONS = 'progress:';

export const COMPETITION: RecordKind<CompetitionRecord> = {
  format: 1,
  isValid: ({ checksum, data }) => checksum === hashText(canonical(data)),
  merge: (a, b) => (a.rank < b.rank ? b : a),
};
