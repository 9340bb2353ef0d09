import type { Compilable, QueryResult } from 'kysely';
import type { Database } from './tables.js';

/** Stands for a value while its query is built. */
class Slot {
  constructor(readonly name: string) {}
}

/**
 * A query that is built once, for the few that every score needs: building one takes as long as sending it.
 * `build` may only pass its values on, and never look at them.
 */
export function compiled<Values extends object, Row>(
  database: Database,
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Promise<QueryResult<Row>> {
  const query = build(new Proxy({} as Values, { get: (_, name: string) => new Slot(name) })).compile();
  return (values) => {
    const parameters = query.parameters.map((each) =>
      each instanceof Slot ? values[each.name as keyof Values] : each,
    );
    return database.executeQuery<Row>({ ...query, parameters });
  };
}
