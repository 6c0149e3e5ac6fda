import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { errorCode } from "../file-errors.ts";

/** The lock of a host that was killed is taken over after this long. */
const STALE_MS = 5000;
const RETRIES = { retries: 200, minTimeout: 2, maxTimeout: 100 };

/** Runs the task while no other host writes to the same folder. */
export async function whileLocked<Result>(folder: string, task: () => Promise<Result>): Promise<Result> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // By default, the library ends the process if its lock is taken over.
  const options = { lockfilePath: join(folder, "lock"), stale: STALE_MS, onCompromised: () => undefined };
  // It retries only if the folder is locked. The library would retry a full disk too, which would delay the warning.
  const release = await lock(folder, options).catch((error: unknown) =>
    errorCode(error) === "ELOCKED" ? lock(folder, { ...options, retries: RETRIES }) : Promise.reject(error),
  );
  return task().finally(release);
}
