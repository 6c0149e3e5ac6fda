import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { DataFolderError } from "./data-folder.ts";

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

function causeText(error: DOMException): string {
  if (isFull(error)) return "is full";
  return error.name === "SecurityError" ? "is turned off" : `has failed (${error.name})`;
}

/** The browser would not read or write. The message says why. */
export class StorageError extends Error {
  constructor(cause: DOMException) {
    super(`The browser's storage ${causeText(cause)}.`, { cause });
  }
}

/** Why a read or a write failed, as a sentence. */
export function describeStorageError(error: unknown): string {
  return error instanceof StorageError || error instanceof DataFolderError
    ? error.message
    : `The cause was ${String(error)}.`;
}

export type Database<Schema extends DBSchema> = <Result>(
  action: (database: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

/**
 * Returns a function that runs an action on a database. A browser may close a connection silently, so an action that
 * fails is tried once more on a new one. It must therefore be one transaction.
 */
export function connectDatabase<Schema extends DBSchema>(
  name: string,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): Database<Schema> {
  let opened: Promise<IDBPDatabase<Schema>> | null = null;
  const open = async (): Promise<IDBPDatabase<Schema>> =>
    openDB<Schema>(name, 1, {
      upgrade,
      // A later version in another tab must be able to upgrade the database.
      blocking: (_current, _blocked, { target }) => {
        if (target instanceof IDBDatabase) target.close();
      },
    });
  const withRetry: Database<Schema> = async (action) => {
    const tried = (opened ??= open());
    try {
      return await action(await tried);
    } catch (error) {
      if (!(error instanceof DOMException) || isFull(error)) throw error;
      if (opened === tried) {
        opened = open();
        tried.then(
          (stale) => stale.close(),
          () => undefined,
        );
      }
      return action(await (opened ?? tried));
    }
  };
  return (action) =>
    withRetry(action).catch((error: unknown) =>
      Promise.reject(error instanceof DOMException ? new StorageError(error) : error),
    );
}
