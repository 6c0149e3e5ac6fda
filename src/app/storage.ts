import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Unlike `randomUUID`, this works on a page served over plain http. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Gives the database, opening it at first need and again after the browser has closed it. */
export function connection<Schema extends DBSchema>(
  name: string,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opened: Promise<IDBPDatabase<Schema>> | null = null;
  return () =>
    (opened ??= openDB<Schema>(name, 1, {
      upgrade,
      // A later version in another tab must be able to upgrade the database.
      blocking: (_current, _blocked, { target }) => {
        if (target instanceof IDBDatabase) target.close();
      },
      terminated: () => (opened = null),
    }));
}
